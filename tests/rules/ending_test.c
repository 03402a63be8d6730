/* How games end, and how they are counted. */
#include "support/drawn.h"
#include "support/test.h"

static Game game;

/* Black encloses 5 points, less the dead white stone's; White encloses 5. */
static void start_with_a_dead_stone(void) {
    game_from_picture(&game,
                      ". X X O ."
                      ". X X O ."
                      "O X X O ."
                      ". X X O ."
                      ". X X O .",
                      BLACK);
}

static void assert_result(EndReason reason, Colour winner, const char *margin) {
    Outcome outcome = game_outcome(&game);
    assert_int_equal(game_phase(&game), PHASE_OVER);
    assert_int_equal(outcome.reason, reason);
    assert_int_equal(outcome.winner, winner);
    assert_string_equal(margin_name(outcome.margin_halves).text, margin);
}

static void two_passes_count_the_board_as_it_stands(void **state) {
    (void)state;
    start_with_a_dead_stone();
    play_moves(&game, "pass");
    assert_int_equal(game_outcome(&game).reason, END_NONE);
    play_moves(&game, "pass");
    assert_result(END_COUNT, WHITE, "W+6.5");
    assert_int_equal(game_play(&game, 0).legality, MOVE_GAME_OVER);
    assert_int_equal(game_play_as(&game, BLACK, 0).legality, MOVE_LEGAL);
    assert_int_equal(game_phase(&game), PHASE_PLAYING);
}

static void both_countings_give_their_parts(void **state) {
    (void)state;
    start_with_a_dead_stone();
    play_moves(&game, "A2 pass A4 pass pass");
    Count count;
    game_count(&game, &count);
    assert_int_equal(count.enclosed[BLACK], 3);
    assert_int_equal(count.stones[BLACK], 12);
    assert_int_equal(count.enclosed[WHITE], 5);
    assert_int_equal(count.stones[WHITE], 5);
    assert_result(END_COUNT, WHITE, "W+0.5");
    game.rules.counting = COUNTING_ENCLOSED;
    assert_result(END_COUNT, WHITE, "W+7.5");
    game.rules.komi_halves = -4;
    assert_result(END_COUNT, EMPTY, "0");
}

static void handicap_stones_are_paid_for_under_area_alone(void **state) {
    (void)state;
    Rules rules = rules_default(9, 3);
    game_init(&game, &rules);
    play_moves(&game, "E5 pass pass");
    assert_result(END_COUNT, WHITE, "W+1.5");
    game.rules.counting = COUNTING_ENCLOSED;
    assert_result(END_COUNT, WHITE, "W+0.5");
}

static void undo_reopens_a_resigned_game(void **state) {
    (void)state;
    start_with_a_dead_stone();
    assert_false(game_undo(&game));
    play_moves(&game, "A2");
    assert_true(game_forfeit(&game, WHITE, END_RESIGNATION));
    assert_false(game_forfeit(&game, BLACK, END_TIME));
    assert_result(END_RESIGNATION, BLACK, "0");
    assert_true(game_undo(&game));
    assert_int_equal(game_phase(&game), PHASE_PLAYING);
}

static void marking_needs_both_to_accept_the_same_stones(void **state) {
    (void)state;
    start_with_a_dead_stone();
    game.rules.agree_dead = true;
    assert_false(game_toggle_dead(&game, at(&game, "A3")));
    play_moves(&game, "pass pass");
    assert_true(game_accept_dead(&game, WHITE));
    assert_false(game_toggle_dead(&game, at(&game, "A1")));
    assert_true(game_toggle_dead(&game, at(&game, "A3")));
    assert_true(game_accept_dead(&game, BLACK));
    assert_int_equal(game_phase(&game), PHASE_MARKING);
    assert_true(game_accept_dead(&game, WHITE));
    assert_result(END_COUNT, WHITE, "W+0.5");
}

static void after_a_dispute_two_passes_end_the_game(void **state) {
    (void)state;
    start_with_a_dead_stone();
    game.rules.agree_dead = true;
    play_moves(&game, "pass pass");
    assert_true(game_toggle_dead(&game, at(&game, "A3")));
    assert_true(game_resume(&game));
    play_moves(&game, "pass");
    assert_int_equal(game_phase(&game), PHASE_PLAYING);
    play_moves(&game, "pass");
    assert_result(END_COUNT, WHITE, "W+6.5");
    game_rewind(&game, 1);
    assert_true(game_marks_dead(&game));
}

static void capture_go_ends_with_the_first_capture(void **state) {
    (void)state;
    start_with_a_dead_stone();
    game.rules.first_capture = true;
    play_moves(&game, "A2 E1 A4");
    assert_result(END_CAPTURE, BLACK, "0");
}

static void the_last_move_allowed_ends_the_game(void **state) {
    (void)state;
    start_with_a_dead_stone();
    for (int i = 0; i < MAX_MOVES; i++)
        assert_int_equal(game_play_as(&game, BLACK, PASS).legality, MOVE_LEGAL);
    assert_int_equal(game_force(&game, BLACK, 0).legality, MOVE_GAME_OVER);
    assert_int_equal(game.move_count, MAX_MOVES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_passes_count_the_board_as_it_stands),
        cmocka_unit_test(both_countings_give_their_parts),
        cmocka_unit_test(handicap_stones_are_paid_for_under_area_alone),
        cmocka_unit_test(undo_reopens_a_resigned_game),
        cmocka_unit_test(marking_needs_both_to_accept_the_same_stones),
        cmocka_unit_test(after_a_dispute_two_passes_end_the_game),
        cmocka_unit_test(capture_go_ends_with_the_first_capture),
        cmocka_unit_test(the_last_move_allowed_ends_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
