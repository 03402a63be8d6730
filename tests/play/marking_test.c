/* Agreeing on dead stones. */
#include "play/marking.h"
#include "support/drawn.h"
#include "support/test.h"

static Game game;
static bool proposal[MAX_POINTS];

static void start(void) {
    game_from_picture(&game, ". . X O .  O . X O .  O . X O .  . . X O X  . . X O .", BLACK);
    proposal[at(&game, "A4")] = proposal[at(&game, "A3")] = proposal[at(&game, "E2")] = true;
}

static void start_marking(void) {
    start();
    play_moves(&game, "pass pass");
    marking_reopen(&game);
    marking_propose(&game, proposal);
}

static void the_computer_accepts_its_own_proposal(void **state) {
    (void)state;
    start_marking();
    assert_memory_equal(game.dead, proposal, sizeof proposal);
    marking_accept_against_computer(&game, proposal);
    assert_int_equal(game_outcome(&game).margin_halves, 2 * (15 - 10) - game.rules.komi_halves);
}

static void it_plays_on_if_a_mark_is_changed_and_then_the_count_is_final(void **state) {
    (void)state;
    start_marking();
    marking_set(&game, at(&game, "E2"), false);
    marking_accept_against_computer(&game, proposal);
    assert_int_equal(game_phase(&game), PHASE_PLAYING);
    play_moves(&game, "pass pass");
    assert_int_equal(game_phase(&game), PHASE_OVER);
    assert_false(marking_may_reopen(&game));
}

static void a_mark_that_holds_already_keeps_an_acceptance(void **state) {
    (void)state;
    start_marking();
    game_accept_dead(&game, BLACK);
    marking_set(&game, at(&game, "A3"), true);
    assert_true(game.accepted[BLACK]);
    marking_set(&game, at(&game, "A3"), false);
    assert_false(game.accepted[BLACK]);
    Point stones[MAX_POINTS];
    assert_int_equal(marking_differences(&game, proposal, stones), 1);
}

static void only_the_opponents_stones_are_left_to_capture(void **state) {
    (void)state;
    bool stones[MAX_POINTS];
    start();
    assert_int_equal(marking_left_to_capture(&game, proposal, stones), 2);
    assert_true(stones[at(&game, "A3")] && !stones[at(&game, "E2")]);
    start_marking();
    game_rewind(&game, 0);
    assert_int_equal(marking_left_to_capture(&game, proposal, stones), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_computer_accepts_its_own_proposal),
        cmocka_unit_test(it_plays_on_if_a_mark_is_changed_and_then_the_count_is_final),
        cmocka_unit_test(a_mark_that_holds_already_keeps_an_acceptance),
        cmocka_unit_test(only_the_opponents_stones_are_left_to_capture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
