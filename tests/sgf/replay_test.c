/* From a record's nodes to positions, and what it says of the game. */
#include "base/text.h"
#include "opened.h"
#include "sgf/info.h"
#include "support/drawn.h"
#include "support/test.h"

static void setup_stones_go_anywhere(void **state) {
    (void)state;
    Opened *opened =
        open_text("(;SZ[4]AB[aa:cb]AW[dd:dc];W[ad];AE[ba]AW[cb]PL[W](;W[bd])(;B[cd]))");
    assert_board_shows(&opened->end.game.board, "X.X. XXO. ...O OO.O");
    assert_int_equal(sgf_move_number(&opened->end), 2);
    assert_problems_read(&opened->problems, "");
    SgfNode *branch = opened->root->child->child;
    assert_true(sgf_replay(branch, &opened->end, NULL));
    assert_int_equal(opened->end.to_move, WHITE);
    sgf_step(branch->last_child, &opened->end, NULL);
    assert_board_shows(&opened->end.game.board, "X.X. XXO. ...O O.XO");
}

static void handicaps_leave_white_to_move(void **state) {
    (void)state;
    static const char *const RECORDS[] = {"(;SZ[9]HA[2]AB[cc][gg])", "(;SZ[9]HA[2];AB[cc][gg];)",
                                          "(;SZ[9]HA[2];B[cc];B[gg])"};
    for (int i = 0; i < COUNT_OF(RECORDS); i++) {
        Opened *opened = open_text(RECORDS[i]);
        assert_int_equal(game_to_move(&opened->end.game), WHITE);
        assert_int_equal(opened->end.game.rules.handicap, 2);
        assert_problems_read(&opened->problems, "");
    }
}

static void forbidden_moves_are_applied_and_flagged(void **state) {
    (void)state;
    static const struct {
        const char *text, *board, *problems;
    } CASES[] = {
        {"(;SZ[3]AB[ba][ab];W[aa])", ".X. X.. ...", "move 1: it is a suicide"},
        {"(;SZ[3]AB[ba]AW[ca][bb];B[ab];W[aa];B[ba])", ".XO XO. ...",
         "move 3: it repeats the position after move 1"},
        {"(;SZ[3];B[aa];W[aa])", "O.. ... ...",
         "move 2: it is played on a stone, which it replaces"},
        {"(;SZ[3];B[dd];W[aa])", "O.. ... ...",
         "move 1: it is not on the board, and counts as a pass"},
        {"(;SZ[3];B[];W[];B[aa];W[cc])", "X.. ... ..O",
         "move 3: play goes on after the game has ended"},
        {"(;SZ[3];B[aa];B[cc])", "X.. ... ..X", "move 2: the same side moves twice in a row"},
        {"(;SZ[3]AB[aa][zz])", "X.. ... ...", "a setup stone that is not on the board was skipped"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Opened *opened = open_text(CASES[i].text);
        assert_board_shows(&opened->end.game.board, CASES[i].board);
        assert_problems_read(&opened->problems, CASES[i].problems);
    }
}

static void a_record_may_be_longer_than_a_game(void **state) {
    (void)state;
    Buffer text = {0};
    buffer_append_text(&text, "(;SZ[3]");
    for (int i = 0; i < MAX_MOVES; i++)
        buffer_append_text(&text, ";B[];W[]");
    buffer_append_text(&text, ";B[bb])");
    Opened *opened = open_text(text.bytes);
    assert_int_equal(sgf_move_number(&opened->end), 2 * MAX_MOVES + 1);
    assert_board_shows(&opened->end.game.board, "... .X. ...");
    buffer_free(&text);
}

static void komi_is_read_in_points(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int halves, problems;
    } CASES[] = {
        {"(;KM[6.50])", 13},
        {"(;KM[ 6,5 ])", 13},
        {"(;KM[-0.5])", -1},
        {"(;KM[3.75])", 15},
        {"(;KM[50])", 100},
        {"(;KM[750])", 15},
        {"(;KM[375]AP[GNU Go]AP[foxwq])", 15},
        {"(;KM[325]AP[foxwq])", 13},
        {"(;KM[350]AP[foxwq])", 14},
        {"(;KM[650]AP[foxwq])", 13},
        {"(;KM[50]AP[foxwq])", 1},
        {"(;KM[7.5]AP[foxwq])", 15},
        {"(;KM[250]AP[Nefes:1.0.0])", 500},
        {"(;;KM[7];B[aa])", 14},
        {"(;KM[]HA[]SZ[])", 11},
        {"(;HA[2])", 1},
        {"(;KM[none]HA[two])", 11, 1},
        {"(;KM[6.3])", 11, 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Opened *opened = open_text(CASES[i].text);
        assert_int_equal(opened->end.game.rules.komi_halves, CASES[i].halves);
        assert_int_equal(opened->problems.count, CASES[i].problems);
    }
}

static void game_information_is_read(void **state) {
    (void)state;
    SgfInfo info;
    sgf_info(open_text("(;PB[Aygün]WR[3k]TE[Cup]RU[ JAPANESE ]RE[w+3,5]HA[1])")->root, &info);
    assert_string_equal(info.player[BLACK], "Aygün");
    assert_string_equal(info.player[WHITE], "");
    assert_string_equal(info.rank[WHITE], "3k");
    assert_string_equal(info.event, "Cup");
    assert_true(rules_count_prisoners(&info.rules) && !info.komi_given);
    assert_int_equal(info.rules.size, 19);
    assert_int_equal(info.rules.handicap, 0);
    assert_int_equal(info.outcome.winner, WHITE);
    assert_int_equal(info.outcome.margin_halves, -7);
    sgf_info(open_text("(;RE[Void])")->root, &info);
    assert_int_equal(info.outcome.reason, END_NO_RESULT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setup_stones_go_anywhere),
        cmocka_unit_test(handicaps_leave_white_to_move),
        cmocka_unit_test(forbidden_moves_are_applied_and_flagged),
        cmocka_unit_test(a_record_may_be_longer_than_a_game),
        cmocka_unit_test(komi_is_read_in_points),
        cmocka_unit_test(game_information_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
