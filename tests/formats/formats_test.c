/* Records as the servers write them. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "formats/formats.h"
#include "formats/game_link.h"
#include "sgf/info.h"
#include "sgf/replay.h"
#include "support/drawn.h"
#include "support/test.h"

static const char GIB[] =
    "\\HS\n\\[GAMEWHITENAME=Aysel (2K)\\]\n\\[GAMEBLACKNAME=Tural (5K)\\]\n"
    "\\[GAMEINFOMAIN=GRLT:1,ZIPSU:35,GONGJE:5\\]\n\\HE\n\\GS\n2 1 0\nINI 0 1 3 &4\n"
    "STO 0 2 2 15 15\nSKI 0 3\nSTO 0 4 2 2 9\n\\GE\n";
static const char NGF[] =
    "A friendly game\n9\nAysel 2K*\nTural 5K\nwww.example.org\n0\n0\n6\n20310409 [10:00]\n5\n"
    "Black wins by resignation!\n3\nPMABBFFFF\nPMACWAAAA\nPMADBDHHD\n";
static const char UGF[] =
    "[Header]\nSize=13\nHdcp=2,0.50\nRule=JPN\nPlayerB=Tural,5k,,\nPlayerW=Aysel,2k,,\n"
    "Winner=W,C\nCoordinateType=IGS\n[Data]\nDD,B1,0,0\nJJ,B1,0,0\nCK,W1,1,0\nYA,B1,2,0\n";

static SgfRecord record;
static SgfProblems problems;
static SgfPosition end;
static SgfInfo info;

static bool opens(const char *text, size_t length) {
    sgf_free(&record);
    if (format_parse(text, length, &record, &problems) == FORMAT_REFUSED)
        return false;
    sgf_info(record.first_game, &info);
    return sgf_replay_to_end(record.first_game, &end, &problems);
}

static void open_cleanly(const char *text) {
    assert_true(opens(text, strlen(text)));
    assert_int_equal(problems.count, 0);
}

static void assert_stones(Colour colour, const char *expected) {
    char names[128] = "";
    for (int point = 0; point < board_points(&end.game.board); point++)
        if (end.game.board.stone[point] == colour)
            snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s",
                     names[0] ? " " : "", rules_point_name(&end.game.rules, (Point)point).text);
    assert_string_equal(names, expected);
}

static void assert_game(int moves, int handicap, int komi_halves, const char *result) {
    assert_string_equal(info.player[BLACK], "Tural");
    assert_string_equal(info.player[WHITE], "Aysel");
    assert_int_equal(sgf_move_number(&end), moves);
    assert_int_equal(info.rules.handicap, handicap);
    assert_int_equal(info.rules.komi_halves, komi_halves);
    assert_string_equal(info.result, result);
    assert_true(rules_count_prisoners(&info.rules));
}

static void each_format_gives_its_players_terms_and_moves(void **state) {
    (void)state;
    open_cleanly(GIB);
    assert_game(3, 3, 1, "W+3.5");
    assert_stones(BLACK, "D16 Q16 D4");
    assert_stones(WHITE, "C10 Q4");
    open_cleanly(NGF);
    assert_game(3, 0, 13, "B+R");
    assert_stones(BLACK, "E5 C3");
    open_cleanly(UGF);
    assert_game(2, 2, 1, "W+R");
    assert_stones(BLACK, "K10 D4");
    assert_stones(WHITE, "C11");
}

static void a_record_that_is_cut_anywhere_opens_in_part_or_says_why(void **state) {
    (void)state;
    const char *const texts[] = {GIB, NGF, UGF};
    for (int i = 0; i < COUNT_OF(texts); i++)
        for (size_t length = 0; length < strlen(texts[i]); length++)
            assert_true(opens(texts[i], length) ? sgf_move_number(&end) <= 3 : problems.count == 1);
    assert_true(opens(GIB, strlen(GIB) - strlen("\\GE\n")));
    assert_int_equal(problems.at[0].fault, SGF_CUT_OFF);
}

static void without_a_word_on_its_charset_a_file_has_its_servers(void **state) {
    (void)state;
    assert_string_equal(format_encoding(GIB, strlen(GIB), NULL).charset->name, "EUC-KR");
    assert_string_equal(format_encoding(UGF, strlen(UGF), NULL).charset->name, "Shift_JIS");
    const SgfCharset *named = sgf_charset_find("UTF-8", strlen("UTF-8"));
    assert_ptr_equal(format_encoding(NGF, strlen(NGF), named).charset, named);
}

static void foxs_komi_and_handicap_are_read_as_fox_means_them(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int komi_halves, handicap, moves;
    } CASES[] = {
        {"(;AP[foxwq]KM[0]HA[0]RU[Japanese];B[pd];W[dd])", 13, 0, 2},
        {"(;AP[foxwq]KM[0]HA[0]RU[Chinese];B[pd];W[dd])", 15, 0, 2},
        {"(;AP[foxwq]KM[0]HA[1];B[pd];W[dd])", 0, 0, 2},
        {"(;KM[0]HA[0];B[pd];W[dd])", 0, 0, 2},
        {"(;AP[foxwq]KM[0]HA[0];B[pd];B[dp];W[dd])", 0, 2, 1},
        {"(;KM[6.75];B[pd])", 13, 0, 1},
        {"(;KM[3.75];B[pd])", 15, 0, 1},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        open_cleanly(CASES[i].text);
        assert_int_equal(info.rules.komi_halves, CASES[i].komi_halves);
        assert_int_equal(info.rules.handicap, CASES[i].handicap);
        assert_int_equal(sgf_move_number(&end), CASES[i].moves);
    }
}

static void a_forfeit_is_no_resignation(void **state) {
    (void)state;
    open_cleanly("(;SZ[9]RE[B+Forfeit];B[ee])");
    assert_true(game_outcome(&end.game).reason == END_FORFEIT &&
                game_outcome(&end.game).winner == BLACK);
}

static void a_rectangle_has_its_own_edges(void **state) {
    (void)state;
    open_cleanly("(;SZ[3:5]KM[0];B[ba];W[ca];B[cb];W[];B[])");
    assert_stones(BLACK, "B5 C4");
    assert_stones(WHITE, "");
    assert_int_equal(game_outcome(&end.game).margin_halves, 2 * 15);
    static const char OUTSIDE[] = "(;SZ[5:3]AB[ad];W[ae])";
    assert_true(opens(OUTSIDE, strlen(OUTSIDE)));
    assert_true(problems.at[0].fault == SGF_BAD_POINT &&
                problems.at[1].fault == SGF_MOVE_OFF_BOARD);
    assert_false(opens("(;SZ[9:25])", strlen("(;SZ[9:25])")));
}

static void a_link_is_known_by_its_host_alone(void **state) {
    (void)state;
    assert_string_equal(game_link_server(" https://online-go.com/game/123\n"), "ogs");
    assert_string_equal(game_link_server("files.gokgs.com/games/1.sgf"), "kgs");
    assert_string_equal(game_link_server("https://not-online-go.com/gokgs.com"), "other");
    assert_null(game_link_server("see online-go.com"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gives_its_players_terms_and_moves),
        cmocka_unit_test(a_record_that_is_cut_anywhere_opens_in_part_or_says_why),
        cmocka_unit_test(without_a_word_on_its_charset_a_file_has_its_servers),
        cmocka_unit_test(foxs_komi_and_handicap_are_read_as_fox_means_them),
        cmocka_unit_test(a_forfeit_is_no_resignation),
        cmocka_unit_test(a_rectangle_has_its_own_edges),
        cmocka_unit_test(a_link_is_known_by_its_host_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
