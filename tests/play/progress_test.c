/* The adaptive opponent's way along the ladder. */
#include <limits.h>

#include "play/progress.h"
#include "support/drawn.h"
#include "support/test.h"

static Progress after(Progress progress, const char *results) {
    for (; *results; results++)
        progress = progress_after(progress, *results == 'W');
    return progress;
}

static void two_in_a_row_move_a_rung(void **state) {
    (void)state;
    assert_int_equal(after(progress_start(), "WLWLW").rung, 1);
    assert_int_equal(after(progress_start(), "WWW").rung, 2);
    assert_int_equal(after(progress_start(), "WWW").streak, 1);
    assert_int_equal(after(progress_start(), "WWWWWLL").rung, 2);
}

static void the_ladder_has_two_ends(void **state) {
    (void)state;
    assert_int_equal(after(progress_start(), "LLLL").rung, RUNG_LOWEST);
    assert_int_equal(after((Progress){RUNG_HARD, 0}, "WWWW").rung, RUNG_HARD);
    assert_int_equal(after((Progress){INT_MAX, INT_MAX}, "W").rung, RUNG_HARD);
}

static bool counts(int handicap, int komi_halves, Colour winner) {
    Rules rules = rules_default(9, handicap);
    rules.komi_halves = komi_halves;
    Game game;
    game_init(&game, &rules);
    if (winner != EMPTY)
        game_forfeit(&game, opponent(winner), END_RESIGNATION);
    return game_shows_level(&game);
}

static void a_game_counts_unless_its_winner_had_a_head_start(void **state) {
    (void)state;
    for (int komi_halves = 11; komi_halves <= 15; komi_halves += 2)
        assert_true(counts(0, komi_halves, BLACK) && counts(0, komi_halves, WHITE));
    assert_false(counts(9, 1, BLACK));
    assert_false(counts(2, 11, BLACK));
    assert_true(counts(9, 1, WHITE));
    assert_false(counts(0, -40, BLACK));
    assert_true(counts(0, -40, WHITE));
    assert_true(counts(0, 60, BLACK));
    assert_false(counts(0, 60, WHITE));
    assert_false(counts(0, 11, EMPTY));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_in_a_row_move_a_rung),
        cmocka_unit_test(the_ladder_has_two_ends),
        cmocka_unit_test(a_game_counts_unless_its_winner_had_a_head_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
