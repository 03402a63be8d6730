/* Reasons for moves and mistakes. Black moves, and each picture marks what the reason is about. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "coach/reason.h"
#include "host/system.h"
#include "status/network.h"
#include "support/drawn.h"
#include "support/test.h"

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
    {"gains", "E5",
     .picture = "......... ......... ......... ......... ......... "
                "......... ......... ......... ........."},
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
    {"allows_kill", "A1", "B9", "B9", ONE_EYE_SPACE},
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
    assert_true(reason.code == REASON_ATARI || reason.code == REASON_GAINS);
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
        cmocka_unit_test(every_reason_has_a_sentence_in_every_language),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
