/* Every assertion can fail, in cmocka and in its stand-in alike. Failures are expected here. */
#include "support/test.h"

enum { FALSEHOODS = 14 };

static int next, survivors;

static void one_falsehood(void **state) {
    (void)state;
    switch (next++) {
        /* clang-format off */
    case 0: assert_true(next == 0); break;
    case 1: assert_false(next > 0); break;
    case 2: assert_null(&next); break;
    case 3: assert_non_null(NULL); break;
    case 4: assert_ptr_equal(&next, &survivors); break;
    case 5: assert_int_equal(1, INT64_C(1) << 32 | 1); break;
    case 6: assert_int_not_equal(-1, -1); break;
    case 7: assert_in_range(0, 1, 2); break;
    case 8: assert_in_range(3, 1, 2); break;
    case 9: assert_float_equal(1, 1.5, 0.25); break;
    case 10: assert_string_equal("go", "gone"); break;
    case 11: assert_string_not_equal("go", "go"); break;
    case 12: assert_memory_equal("a\0b", "a\0c", 3); break;
    default: fail_msg("%s", "as it should");
        /* clang-format on */
    }
    survivors++;
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(one_falsehood)};
    int failures = 0;
    while (next < FALSEHOODS)
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    return failures != FALSEHOODS || survivors > 0;
}
