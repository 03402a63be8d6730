/* When the computer gives up, and how. */
#include "play/concession.h"
#include "support/drawn.h"
#include "support/test.h"

static Game game;

static const Decision LOST_MOVE = {0, {.win = 0, .lead = -40}, .hopeless = true};
static const Decision LOST_PASS = {PASS, {.win = 0, .lead = -40}};

/* Black fills the board from the top and White from the bottom. */
static void start(int handicap, int stones) {
    Rules rules = rules_default(9, handicap);
    game_init(&game, &rules);
    int next[COLOURS] = {[BLACK] = 0, [WHITE] = 80};
    while (game.move_count < stones) {
        Colour colour = game_to_move(&game);
        game_play(&game, (Point)next[colour]);
        next[colour] += colour_sign(colour);
    }
}

static void nothing_is_conceded_in_the_opening(void **state) {
    (void)state;
    for (int handicap = 0; handicap <= 9; handicap += 3) {
        start(handicap, 20);
        assert_int_equal(concession_due(&game, &LOST_MOVE, CONCESSION_NONE), CONCESSION_NONE);
        assert_int_equal(concession_due(&game, &LOST_PASS, CONCESSION_NONE), CONCESSION_NONE);
    }
}

static void it_offers_once_and_resigns_once_the_board_has_filled(void **state) {
    (void)state;
    start(0, 36);
    assert_int_equal(concession_due(&game, &LOST_MOVE, CONCESSION_NONE), CONCESSION_OFFER);
    assert_int_equal(concession_due(&game, &LOST_MOVE, CONCESSION_OFFER), CONCESSION_NONE);
    start(0, 50);
    assert_int_equal(concession_due(&game, &LOST_MOVE, CONCESSION_OFFER), CONCESSION_RESIGNATION);
    assert_int_equal(concession_due(&game, &LOST_MOVE, CONCESSION_RESIGNATION), CONCESSION_NONE);
}

static void it_resigns_in_place_of_a_pass_unless_that_brings_the_count(void **state) {
    (void)state;
    start(9, 24);
    assert_int_equal(concession_due(&game, &LOST_PASS, CONCESSION_OFFER), CONCESSION_RESIGNATION);
    Decision close = {PASS, {.win = 0, .lead = -3.5f}};
    assert_int_equal(concession_due(&game, &close, CONCESSION_NONE), CONCESSION_NONE);
    play_moves(&game, "pass");
    assert_int_equal(concession_due(&game, &LOST_PASS, CONCESSION_NONE), CONCESSION_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_conceded_in_the_opening),
        cmocka_unit_test(it_offers_once_and_resigns_once_the_board_has_filled),
        cmocka_unit_test(it_resigns_in_place_of_a_pass_unless_that_brings_the_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
