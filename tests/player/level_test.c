/* The ladder's names, and the adaptive opponent's way along it. */
#include <limits.h>

#include "player/level.h"
#include "support/test.h"

static void levels_are_read_by_name_or_number(void **state) {
    (void)state;
    assert_int_equal(rung_parse("Medium"), RUNG_MEDIUM);
    assert_int_equal(rung_parse("3"), 3);
    assert_int_equal(rung_parse("0"), 0);
    assert_int_equal(rung_parse("99"), 0);
    assert_int_equal(rung_parse("expert"), 0);
}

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_read_by_name_or_number),
        cmocka_unit_test(two_in_a_row_move_a_rung),
        cmocka_unit_test(the_ladder_has_two_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
