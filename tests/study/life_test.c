/* Whether a group can live, and what the engine's choices cost. */
#include <stdio.h>

#include "base/text.h"
#include "engine/engine.h"
#include "study/choices.h"
#include "study/life.h"
#include "support/drawn.h"
#include "support/network.h"
#include "support/test.h"

static Game game;

/* Under a living white wall, with `rows` the two lowest. */
static Life life_in_corner(void **state, const char *rows) {
    char picture[128];
    snprintf(picture, sizeof picture,
             "......... ..X...X.. ......... XXXXXXXXX OOOOOOOOO O.O.O.O.O OOOOOOOOO %s", rows);
    game_from_picture(&game, picture, BLACK);
    Life life;
    life_read(&game, at(&game, "A2"), evaluator_in(state), &life);
    return life;
}

static void eye_spaces_have_their_known_status(void **state) {
    static const struct {
        const char *rows;
        LifeStatus status;
    } KNOWN[] = {
        {"XXXXOOOOO .X.XO....", LIFE_ALIVE}, {"XXXXXOOOO ....XO...", LIFE_ALIVE},
        {"XXXOOOOOO ..XO.....", LIFE_DEAD},  {"XXXXOOOOO ...XO....", LIFE_UNSETTLED},
        {"XXXXXXOOO .OOO.XO..", LIFE_SEKI},
    };
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        Life life = life_in_corner(state, KNOWN[i].rows);
        assert_int_equal(life.status, KNOWN[i].status);
        assert_int_not_equal(life.certainty, CERTAINTY_ESTIMATED);
    }
}

static void both_lines_begin_on_the_vital_point(void **state) {
    Life life = life_in_corner(state, "XXXXOOOOO ...XO....");
    assert_true(life.first[BLACK].status == LIFE_ALIVE && life.first[WHITE].status == LIFE_DEAD);
    assert_true(life.first[BLACK].line[0] == at(&game, "B1") &&
                life.first[WHITE].line[0] == at(&game, "B1"));
}

static void a_bent_four_without_outside_liberties_is_a_ko_for_the_attacker(void **state) {
    game_from_picture(
        &game,
        "......... ..X...X.. XXXXXXXXX OOOOOOOOO O.O.O.O.O OOOOOOOOO XXOOOOOOO .XXXO.... ...XO....",
        BLACK);
    Life life;
    life_read(&game, at(&game, "A3"), evaluator_in(state), &life);
    assert_true(life.first[WHITE].status == LIFE_KO && life.first[BLACK].status == LIFE_ALIVE);
}

static void a_stone_in_the_open_is_only_estimated(void **state) {
    Rules rules = rules_default(9, 0);
    game_init(&game, &rules);
    play_moves(&game, "E5");
    Life life;
    life_read(&game, at(&game, "E5"), evaluator_in(state), &life);
    assert_true(life.certainty == CERTAINTY_ESTIMATED && life.status != LIFE_DEAD);
}

static void a_move_that_was_tried_gets_its_price(void **state) {
    static Choices choices;
    static ChoicesReading reading;
    Rules rules = rules_default(9, 0);
    game_init(&game, &rules);
    play_moves(&game, "E5");
    Search *search = engine_search(*state);
    choices_start(&choices, &game, WHITE, (Point[]){at(&game, "E5"), at(&game, "A1")}, 2, search);
    for (int i = 0; i < 60; i++)
        assert_true(choices_visit(&choices, search, evaluator_in(state)));
    choices_read(&choices, search, evaluator_in(state), &reading);
    assert_true(reading.count > 2 && reading.at[0].grade == GRADE_BEST && reading.at[0].cost == 0);
    const Choice *worst = &reading.at[reading.count - 1];
    assert_true(worst->candidate.point == at(&game, "A1") && worst->cost > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eye_spaces_have_their_known_status),
        cmocka_unit_test(both_lines_begin_on_the_vital_point),
        cmocka_unit_test(a_bent_four_without_outside_liberties_is_a_ko_for_the_attacker),
        cmocka_unit_test(a_stone_in_the_open_is_only_estimated),
        cmocka_unit_test(a_move_that_was_tried_gets_its_price),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
