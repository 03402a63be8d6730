/* Reasons for moves and mistakes. Black moves, and each picture marks what the reason is about. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "coach/reason.h"
#include "engine/engine.h"
#include "support/drawn.h"
#include "support/network.h"
#include "support/test.h"
#include "system/system.h"

typedef struct {
    const char *name, *move;
    const char *better, *punishment; /* for a mistake */
    const char *picture;
} Case;

static const char IN_ATARI[] = "......... ......... ...OO.... ..OxxO... ...Ox.... "
                               "....O.X.. ..X...X.. ......... .........";
static const char ONE_EYE_SPACE[] = "...xO.... xxxxO.O.. OOOOO.... ......O.. XXXXXOO.. "
                                    "....XXO.. ..X..XO.. .....XO.. .........";

static const Case CASES[] = {
    {"centre", "E5",
     .picture = "......... ......... ......... ....*.... ...*.*... "
                "....*.... ......... ......... ........."},
    {"capture", "F5",
     .picture = "......... ......... ...XX.O.. ..XooX... ...Xo.... "
                "....XO... ..O..O... ......... ........."},
    {"save", "F5", .picture = IN_ATARI},
    {"ladder", "D5",
     .picture = "......... ......... ......... ......... ......... "
                "..Xo..... .OOXX.... ..OO..... ........."},
    {"net", "E5",
     .picture = "......... ......... ......O.. ......... ..X...... "
                "..Xo..... .OOXX.... ..OO..... ........."},
    {"two_eyes", "B9", .picture = ONE_EYE_SPACE},
    {"destroy_eye", "B9",
     .picture = "...oX.... ooooX.X.. XXXXX.... ......X.. OOOOOXX.. "
                "....OOX.. ..O..OX.. .....OX.. ........."},
    {"capture_dead", "B4",
     .picture = "....XO... ....XO... ....XO.O. .X..XO... XoX.XO... "
                "....XO.O. ..X.XO... ....XO... ....XO..."},
    {"surround_dead", "B4",
     .picture = "....XO... ....XO... ....XO.O. .X..XO... .o..XO... "
                "....XO.O. ..X.XO... ....XO... ....XO..."},
    {"close_border", "E1",
     .picture = "****XO... ****XO... **X*XO.O. ****XO... ****XO... "
                "****XO.O. **X*XO... ****XO... ****.O..."},
    {"left_in_atari", "B2", "F5", "F5", IN_ATARI},
    {"missed_life", "A1", "B9", "B9", ONE_EYE_SPACE},
    {"filled_eye", "A9", "F1", "C9",
     "*x.xO.... xxxxO.O.. OOOOO.... ......O.. XXXXXOO.. ....XXO.. ..X..XO.. .....XO.. ........."},
    {"ran_in_ladder", "E4", "F6", "F4",
     "......... ......... ......... ......... ...O..... ..Ox*.... .XXOO.... ..XX..... ........."},
    {"self_atari", "A9", "C3", "C9",
     "*x....... OOOO..... ......... ......... ......... ......X.. ......... ......... ........."},
    {"passed_early", "pass", "E5", "E5",
     "......... ......... ......... ......... ......... ......... ......... ......... ........."},
};

static void reasons_name_the_point_of_the_move(void **state) {
    int wrong = 0;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Case *c = &CASES[i];
        Game game;
        game_from_picture(&game, c->picture, BLACK);
        Point move = at(&game, c->move);
        Reason reason;
        if (c->better) {
            Mistake mistake = {move, at(&game, c->better), at(&game, c->punishment), 8};
            reason = reason_for_mistake(evaluator_in(state), &game, BLACK, &mistake);
        } else {
            reason = reason_for_move(evaluator_in(state), &game, BLACK, move);
        }
        if (strcmp(reason_name(reason.code), c->name) == 0) {
            assert_marks_match(reason.marked, c->picture);
        } else {
            print_error("%s instead of %s\n", reason_name(reason.code), c->name);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

static void a_broken_ladder_is_no_ladder(void **state) {
    Game game;
    game_from_picture(&game,
                      "......... ......... ......O.. ......... ......... "
                      "..XO..... .OOXX.... ..OO..... .........",
                      BLACK);
    Reason reason = reason_for_move(evaluator_in(state), &game, BLACK, at(&game, "D5"));
    assert_true(reason.code != REASON_LADDER && reason.code != REASON_NET &&
                reason.code != REASON_TRAP);
}

/* What the sentence claims, checked with the rules alone. */
static void assert_reason_is_true(const Game *game, Point move, const Reason *reason) {
    const Board *before = &game->board;
    Board after = *before;
    Colour colour = game_to_move(game);
    int captured = board_play(&after, colour, move);
    switch (reason->code) {
    case REASON_CAPTURE:
    case REASON_CAPTURE_DEAD:
        assert_int_equal(reason->count, captured);
        break;
    case REASON_ATARI:
        assert_int_equal(after.stone[reason->at], opponent(colour));
        assert_true(chain_liberties(before, reason->at) == 2 &&
                    chain_liberties(&after, reason->at) == 1);
        break;
    case REASON_SAVE:
    case REASON_SAVE_BY_CAPTURE:
        assert_int_equal(before->stone[reason->at], colour);
        assert_int_equal(reason->count, chain_length(before, reason->at));
        assert_true(chain_liberties(before, reason->at) == 1 &&
                    chain_liberties(&after, reason->at) > 1);
        break;
    case REASON_CONNECT:
        assert_true(chain_length(&after, reason->at) > reason->count + 1);
        break;
    case REASON_CUT:
        assert_true(board_chains_beside(before, move, opponent(colour)).count > 1);
        break;
    case REASON_BLOCK:
        assert_true(point_distance(before->size, move, reason->at) == 1 &&
                    after.stone[reason->at] == opponent(colour));
        break;
    case REASON_ATTACK:
    case REASON_SEPARATE:
    case REASON_THREATEN_CAPTURE:
    case REASON_WIN_RACE:
        assert_true(reason->marked[reason->at] && before->stone[reason->at] == opponent(colour));
        break;
    case REASON_LINK:
    case REASON_JOIN:
    case REASON_RUN:
    case REASON_BASE:
    case REASON_STRENGTHEN:
        assert_true(reason->marked[reason->at] && before->stone[reason->at] == colour);
        break;
    case REASON_GUARD_CUT:
    case REASON_THREATEN_CUT:
        assert_int_equal(after.stone[reason->at], EMPTY);
        break;
    case REASON_CORNER:
    case REASON_GUARD_CORNER:
    case REASON_SIDE:
    case REASON_GUARD_SIDE:
        assert_true(point_line(before->size, move) <= 3 && reason->count > 1);
        break;
    default:
        assert_in_range(reason->code, REASON_GAINS, REASON_LOSES - 1);
    }
}

static void reasons_are_true_throughout_a_game(void **state) {
    int specific = 0;
    for (int size = 3; size <= 9; size += 3) {
        Rules rules = rules_default(size, 0);
        Game game;
        game_init(&game, &rules);
        while (game.move_count < 80 && game_passes(&game) == 0) {
            Strength weakest = {.rung = RUNG_LOWEST};
            Point move = engine_move(*state, &game, game_to_move(&game), weakest, 0).point;
            Reason reason = reason_for_move(evaluator_in(state), &game, game_to_move(&game), move);
            if (move != PASS)
                assert_reason_is_true(&game, move, &reason);
            specific += reason.code > REASON_PASS;
            game_play(&game, move);
        }
    }
    assert_true(specific >= 3);
}

static void every_reason_has_a_sentence_in_every_language(void **state) {
    (void)state;
    const char *const languages[] = {"az", "en", "ru", "tr"};
    for (int i = 0; i < COUNT_OF(languages); i++) {
        char text[64];
        snprintf(text, sizeof text, "../../locales/%s/reasons.json", languages[i]);
        Buffer file = {0};
        assert_true(file_read(text, 1 << 20, &file, NULL));
        for (int code = 0; code < REASON_CODES; code++) {
            snprintf(text, sizeof text, "\"reason.%s\"", reason_name(code));
            if (!strstr(buffer_text(&file), text))
                fail_msg("%s lacks %s", languages[i], text);
        }
        buffer_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reasons_name_the_point_of_the_move),
        cmocka_unit_test(a_broken_ladder_is_no_ladder),
        cmocka_unit_test(reasons_are_true_throughout_a_game),
        cmocka_unit_test(every_reason_has_a_sentence_in_every_language),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
