/* How much the computer thinks while a person waits. */
#include "play/effort.h"
#include "support/drawn.h"
#include "support/test.h"

static void only_the_top_rung_watches_the_clock(void **state) {
    (void)state;
    for (int rung = RUNG_FINISHING; rung < RUNG_HARD; rung++)
        assert_int_equal(effort_visits_affordable(effort_for(rung), 10, 60), MAX_VISITS);
    assert_int_equal(effort_visits_affordable(effort_repeatable(RUNG_HARD), 10, 60), MAX_VISITS);
    Effort hard = effort_for(RUNG_HARD + 5);
    assert_int_equal(hard.strength.rung, RUNG_HARD);
    assert_int_equal(effort_visits_affordable(hard, 0, 60), MAX_VISITS);
    assert_int_equal(effort_visits_affordable(hard, 10, 60), 0);
    assert_in_range(effort_visits_affordable(hard, 100, hard.seconds / 4), 299, 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_top_rung_watches_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
