/* The part of cmocka's interface that our tests use, for builds from a compiler alone. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/format.h"

typedef int Fixture(void **state);

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
    Fixture *set_up, *tear_down;
};

#define cmocka_unit_test_setup_teardown(test, set_up, tear_down)                                   \
    { #test, test, set_up, tear_down }
#define cmocka_unit_test(test)                                                                     \
    { #test, test, NULL, NULL }

/* Returns how many tests have failed. */
int harness_run(const struct CMUnitTest *tests, size_t count, Fixture *set_up, Fixture *tear_down);
#define cmocka_run_group_tests(tests, set_up, tear_down)                                           \
    harness_run(tests, sizeof(tests) / sizeof *(tests), set_up, tear_down)

typedef struct {
    const char *file;
    int line;
} SourceLine;
#define THIS_LINE ((SourceLine){__FILE__, __LINE__})

/* Ends the running test. */
_Noreturn void harness_fail(SourceLine at, const char *format, ...) PRINTF_LIKE(2, 3);

/* Each fails the test unless the relation's truth is `wanted`. */
void harness_ints_equal(SourceLine at, bool wanted, uintmax_t a, uintmax_t b);
void harness_in_range(SourceLine at, bool wanted, uintmax_t value, uintmax_t least, uintmax_t most);
void harness_floats_equal(SourceLine at, bool wanted, float a, float b, float epsilon);
void harness_strings_equal(SourceLine at, bool wanted, const char *a, const char *b);
void harness_memory_equal(SourceLine at, bool wanted, const void *a, const void *b, size_t size);

#define print_message(...) printf(__VA_ARGS__)
#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define fail_msg(...) harness_fail(THIS_LINE, __VA_ARGS__)
#define fail() fail_msg("failed")

#define assert_true(condition) ((condition) ? (void)0 : fail_msg("%s is false", #condition))
#define assert_false(condition) ((condition) ? fail_msg("%s is true", #condition) : (void)0)
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_ptr_not_equal(a, b) assert_true((const void *)(a) != (const void *)(b))
#define assert_int_equal(...) harness_ints_equal(THIS_LINE, true, __VA_ARGS__)
#define assert_int_not_equal(...) harness_ints_equal(THIS_LINE, false, __VA_ARGS__)
#define assert_in_range(...) harness_in_range(THIS_LINE, true, __VA_ARGS__)
#define assert_not_in_range(...) harness_in_range(THIS_LINE, false, __VA_ARGS__)
#define assert_float_equal(...) harness_floats_equal(THIS_LINE, true, __VA_ARGS__)
#define assert_float_not_equal(...) harness_floats_equal(THIS_LINE, false, __VA_ARGS__)
#define assert_string_equal(...) harness_strings_equal(THIS_LINE, true, __VA_ARGS__)
#define assert_string_not_equal(...) harness_strings_equal(THIS_LINE, false, __VA_ARGS__)
#define assert_memory_equal(...) harness_memory_equal(THIS_LINE, true, __VA_ARGS__)
#define assert_memory_not_equal(...) harness_memory_equal(THIS_LINE, false, __VA_ARGS__)
