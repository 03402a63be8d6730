/* When leaving a game against the computer is losing it. */
#include "play/progress.h"
#include "support/test.h"

static bool is_won(int size, int moves, float win, float lead) {
    Rules rules = rules_default(size, 0);
    Game game;
    game_init(&game, &rules);
    for (int point = 0; point < moves; point++)
        assert_int_equal(game_play(&game, (Point)point).legality, MOVE_LEGAL);
    return is_clearly_won(&game, &(Decision){.estimate = {win, lead}});
}

static void it_takes_a_large_and_certain_lead_after_the_opening(void **state) {
    (void)state;
    assert_true(is_won(8, 16, 0.995f, 20));
    assert_false(is_won(8, 15, 0.995f, 20));
    assert_false(is_won(8, 16, 0.95f, 20));
    assert_false(is_won(8, 16, 0.995f, 10));
    assert_false(is_won(8, 16, 0.005f, -20));
    assert_false(is_won(18, 90, 0.995f, 20));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_a_large_and_certain_lead_after_the_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
