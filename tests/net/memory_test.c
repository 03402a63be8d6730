/* Fails each allocation in turn: the failure is reported, and the sanitizer finds no leak. */
#include "net/tiny_katago.h"
#include "net/tiny_net.h"
#include "support/test.h"

static int allocations_left = -1; /* before the one that fails */

/* The linker's --wrap dictates these names. */
#define FAILING(name, parameters, arguments)                                                       \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return allocations_left-- == 0 ? NULL : __real_##name arguments;                           \
    }

FAILING(malloc, (size_t size), (size))
FAILING(calloc, (size_t count, size_t size), (count, size))
FAILING(aligned_alloc, (size_t alignment, size_t size), (alignment, size))

static void fail_each_allocation(Buffer file) {
    int failures = 0;
    for (bool failed = true; failed; failures += failed) {
        Error error = {""};
        allocations_left = failures;
        Net *net = net_load(file.bytes, file.length, &error);
        Evaluator *evaluator = net ? evaluator_new(net) : NULL;
        failed = allocations_left < 0;
        allocations_left = -1;
        assert_int_equal(evaluator == NULL, failed);
        if (!net)
            assert_string_equal(error.text, "not enough memory for the network");
        evaluator_free(evaluator);
        net_free(net);
    }
    assert_true(failures > 20);
    buffer_free(&file);
}

static void every_failed_allocation_is_reported(void **state) {
    (void)state;
    fail_each_allocation(tiny_net_file((Shape){.blocks = 4, .width = 2, .hidden = 2}, 1));
    fail_each_allocation(tiny_katago_file(15));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_failed_allocation_is_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
