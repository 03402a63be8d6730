#include "support/harness.h"

#include <float.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

static jmp_buf test_end;

void harness_fail(SourceLine at, const char *format, ...) {
    printf("%s:%d: ", at.file, at.line);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    longjmp(test_end, 1);
}

static const char *verb(bool wanted) {
    return wanted ? "is not" : "is";
}

void harness_ints_equal(SourceLine at, bool wanted, uintmax_t a, uintmax_t b) {
    if ((a == b) != wanted)
        harness_fail(at, "%jd %s %jd", (intmax_t)a, verb(wanted), (intmax_t)b);
}

void harness_in_range(SourceLine at, bool wanted, uintmax_t value, uintmax_t least,
                      uintmax_t most) {
    if ((value >= least && value <= most) != wanted)
        harness_fail(at, "%ju %s within %ju to %ju", value, verb(wanted), least, most);
}

void harness_floats_equal(SourceLine at, bool wanted, float a, float b, float epsilon) {
    float rounding = FLT_EPSILON * fmaxf(fabsf(a), fabsf(b));
    if ((a == b || fabsf(a - b) <= fmaxf(epsilon, rounding)) != wanted)
        harness_fail(at, "%g %s %g", a, verb(wanted), b);
}

void harness_strings_equal(SourceLine at, bool wanted, const char *a, const char *b) {
    if ((strcmp(a, b) == 0) != wanted)
        harness_fail(at, "\"%s\" %s \"%s\"", a, verb(wanted), b);
}

void harness_memory_equal(SourceLine at, bool wanted, const void *a, const void *b, size_t size) {
    if ((memcmp(a, b, size) == 0) != wanted)
        harness_fail(at, "the %zu bytes %s", size, wanted ? "differ" : "are the same");
}

static bool fixture_works(Fixture *fixture, void **state) {
    if (setjmp(test_end) != 0)
        return false;
    return !fixture || fixture(state) == 0;
}

static bool body_passes(const struct CMUnitTest *test, void **state) {
    if (setjmp(test_end) != 0)
        return false;
    test->run(state);
    return true;
}

static bool passes(const struct CMUnitTest *test, void *state) {
    if (!fixture_works(test->set_up, &state))
        return false;
    bool passed = body_passes(test, &state);
    return fixture_works(test->tear_down, &state) && passed;
}

int harness_run(const struct CMUnitTest *tests, size_t count, Fixture *set_up, Fixture *tear_down) {
    void *state = NULL;
    if (!fixture_works(set_up, &state))
        return (int)count;
    int failures = 0;
    for (size_t i = 0; i < count; i++) {
        bool passed = passes(&tests[i], state);
        printf("%s %s\n", passed ? "ok    " : "FAILED", tests[i].name);
        fflush(stdout);
        failures += !passed;
    }
    return failures + !fixture_works(tear_down, &state);
}
