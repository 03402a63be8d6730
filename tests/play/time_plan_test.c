/* Whatever the clock, a player who follows the plan never runs out of time. */
#include <math.h>

#include "base/text.h"
#include "play/time_plan.h"
#include "support/test.h"

static void no_clock_means_no_limit(void **state) {
    (void)state;
    assert_true(isinf(time_for_move(&(TimeControl){TIME_UNSTATED}, (TimeLeft){0}, 40)));
    assert_true(isinf(time_for_move(&(TimeControl){TIME_UNLIMITED}, (TimeLeft){5}, 40)));
}

static void a_long_game_over_a_slow_line_stays_within_the_clock(void **state) {
    (void)state;
    static const TimeControl CONTROLS[] = {
        {TIME_ABSOLUTE, 0, 60},       {TIME_ABSOLUTE, 0, 1800},    {TIME_CANADIAN, 1, 0, 1},
        {TIME_CANADIAN, 25, 60, 300}, {TIME_CANADIAN, 25, 10, 10}, {TIME_BYOYOMI, 1, 0, 1},
        {TIME_BYOYOMI, 5, 600, 30},
    };
    const double delay = 0.1;
    for (int i = 0; i < COUNT_OF(CONTROLS); i++) {
        const TimeControl *control = &CONTROLS[i];
        TimeLeft left = {control->main, 0};
        double thought = 0;
        for (int move = 0; move < 60; move++) {
            double planned = time_for_move(control, left, 49 - move / 2);
            assert_true(planned + delay < left.seconds + (left.count == 0 ? control->period : 0));
            left = time_after_move(control, left, planned + delay);
            thought += planned;
        }
        assert_true(thought > (control->main + control->period) / 2);
    }
}

static void our_own_clock_enters_and_renews_overtime(void **state) {
    (void)state;
    TimeControl canadian = {TIME_CANADIAN, 2, 10, 60};
    TimeLeft left = time_after_move(&canadian, (TimeLeft){10, 0}, 15);
    assert_true(left.seconds == 55 && left.count == 1);
    left = time_after_move(&canadian, left, 5);
    assert_true(left.seconds == 60 && left.count == 2);
    left = time_after_move(&(TimeControl){TIME_BYOYOMI, 3, 10, 30}, (TimeLeft){10, 0}, 15);
    assert_true(left.seconds == 30 && left.count == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_clock_means_no_limit),
        cmocka_unit_test(a_long_game_over_a_slow_line_stays_within_the_clock),
        cmocka_unit_test(our_own_clock_enters_and_renews_overtime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
