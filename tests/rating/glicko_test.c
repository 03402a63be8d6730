/* Glicko-2 itself. */
#include <math.h>

#include "base/random.h"
#include "rating/glicko.h"
#include "support/test.h"

/* Glickman rounds as he goes, which moves his rating by 0.01. */
static void it_agrees_with_glickmans_example(void **state) {
    (void)state;
    const Encounter games[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    Glicko after = glicko_after((Glicko){1500, 200, 0.06}, games, 3);
    assert_true(fabs(after.rating - 1464.06) < 0.015);
    assert_true(fabs(after.deviation - 151.52) < 0.005);
    assert_true(fabs(after.volatility - 0.059995) < 0.000005);
}

static void a_win_never_lowers_and_a_loss_never_raises(void **state) {
    (void)state;
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        Glicko player = {random_below(&random, 4000), 30 + random_below(&random, 320), 0.06};
        Encounter game = {random_below(&random, 4000), random_below(&random, 350), round % 2};
        Glicko after = glicko_after(player, &game, 1);
        assert_true(game.score ? after.rating >= player.rating : after.rating <= player.rating);
        assert_true(after.deviation > 0 && after.deviation < player.deviation + 2);
        assert_true(fabs(after.volatility - 0.06) < 0.001);
    }
}

static void a_rest_makes_it_less_sure_up_to_a_newcomers_doubt(void **state) {
    (void)state;
    Glicko player = {1500, 200, 0.06};
    assert_true(fabs(glicko_idle(player, 1).deviation - 200.27) < 0.005);
    assert_true(glicko_idle(player, 1e6).deviation == glicko_new(0).deviation);
    assert_true(glicko_idle(player, 1e6).rating == 1500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_glickmans_example),
        cmocka_unit_test(a_win_never_lowers_and_a_loss_never_raises),
        cmocka_unit_test(a_rest_makes_it_less_sure_up_to_a_newcomers_doubt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
