/* The ladder's names. */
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_read_by_name_or_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
