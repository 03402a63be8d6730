/* Allowing for the handicap, the komi and the board. */
#include "rating/odds.h"
#include "rating/rungs.h"
#include "support/test.h"

static Game game;

static Odds odds_for(Colour player, int size, int handicap, int komi_halves) {
    Rules rules = rules_default(size, handicap);
    rules.komi_halves = komi_halves;
    game_init(&game, &rules);
    Odds odds;
    assert_true(odds_of(&game, player, &odds));
    return odds;
}

static void the_usual_komis_are_even_and_a_gift_is_not(void **state) {
    (void)state;
    for (int size = 7; size <= MAX_SIZE; size++)
        for (int komi_halves = 11; komi_halves <= 15; komi_halves++)
            for (Colour colour = BLACK; colour <= WHITE; colour++)
                assert_true(odds_are_even(odds_for(colour, size, 0, komi_halves)));
    assert_false(odds_are_even(odds_for(BLACK, 9, 0, 1)));
    assert_false(odds_are_even(odds_for(BLACK, 9, 2, 1)));
    assert_false(odds_are_even(odds_for(WHITE, 9, 0, 60)));
    assert_true(odds_are_even(odds_for(WHITE, 9, 2, 1)));
}

static void each_stone_makes_the_computer_weaker_and_the_game_lighter(void **state) {
    (void)state;
    for (int rung = RUNG_LOWEST; rung <= RUNG_HARD; rung++) {
        Encounter last = odds_encounter(odds_for(BLACK, 9, 0, 14), rung, 1);
        assert_true(last.rating == rung_rating(rung));
        for (int handicap = 2; handicap <= MAX_FIXED_HANDICAP; handicap++) {
            Encounter taken = odds_encounter(odds_for(BLACK, 9, handicap, 1), rung, 1);
            Encounter given = odds_encounter(odds_for(WHITE, 9, handicap, 1), rung, 1);
            assert_true(taken.rating < last.rating && taken.deviation > last.deviation);
            assert_true(given.rating > rung_rating(rung));
            last = taken;
        }
    }
}

static void a_stone_is_worth_less_on_a_larger_board(void **state) {
    (void)state;
    Encounter small = odds_encounter(odds_for(BLACK, 9, 4, 1), RUNG_EASY, 1);
    Encounter large = odds_encounter(odds_for(BLACK, 19, 4, 1), RUNG_EASY, 1);
    assert_true(small.rating < large.rating && large.rating < rung_rating(RUNG_EASY));
}

static void some_games_are_not_rated(void **state) {
    (void)state;
    Odds odds;
    Rules rules = rules_default(6, 0);
    game_init(&game, &rules);
    assert_false(odds_of(&game, BLACK, &odds));

    rules = rules_default(9, 0);
    Board board;
    board_init(&board, 9);
    board_play(&board, BLACK, 40);
    game_init_from(&game, &rules, &board, BLACK);
    assert_false(odds_of(&game, BLACK, &odds));

    rules.first_capture = true;
    game_init(&game, &rules);
    assert_false(odds_of(&game, BLACK, &odds));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_komis_are_even_and_a_gift_is_not),
        cmocka_unit_test(each_stone_makes_the_computer_weaker_and_the_game_lighter),
        cmocka_unit_test(a_stone_is_worth_less_on_a_larger_board),
        cmocka_unit_test(some_games_are_not_rated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
