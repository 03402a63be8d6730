/* The int16 kernels on the inputs that come closest to overflowing them. */
#include <stdlib.h>
#include <string.h>

#include "net/kernel.h"
#include "rules/point.h"
#include "support/test.h"

enum { SIZE = 7, POINTS = SIZE * SIZE, CHANNELS = CHANNEL_BLOCK, CORNER = 2, WINDOW = 5 };

/* The signs in the rows of Bᵀ. */
static const int SIGNS[WINDOW][WINDOW] = {
    {1, -1, -1, 1, 0}, {0, -1, -1, 1, 0}, {0, 1, -1, 1, 0}, {0, -1, 0, 1, 0}, {0, 1, -1, -1, 1},
};

/* Drives one frequency of the middle tile as far from zero as values from `low` to `high` can. */
static void fill_worst_input(float *input, int frequency, float low, float high) {
    memset(input, 0, sizeof(float) * POINTS * CHANNELS);
    for (int y = 0; y < WINDOW; y++)
        for (int x = 0; x < WINDOW; x++) {
            int sign = SIGNS[frequency / WINDOW][y] * SIGNS[frequency % WINDOW][x];
            for (int c = 0; c < CHANNELS; c++)
                input[point_at(SIZE, CORNER + y, CORNER + x) * CHANNELS + c] =
                    sign > 0 ? high : low;
        }
}

/* All input channels weigh the same, so their products pile up. The bias defeats the ReLU. */
static Convolution worst_layer(const Kernel *kernel, Arena *arena) {
    Convolution layer = {CHANNELS, CHANNELS};
    assert_true(convolution_init(&layer, kernel, arena));
    for (int output = 0; output < CHANNELS; output++) {
        Filter filter = {0};
        for (int input = 0; input < CHANNELS; input++)
            filter.taps[output % FILTER_TAPS][input] = (output % 2 ? 1.0f : -1.0f) / CHANNELS;
        kernel->pack(kernel, &layer, output, &filter);
        layer.bias[output] = 2;
    }
    return layer;
}

static void check_kernel(const Kernel *kernel, float low, float high) {
    Arena arena = {0};
    Convolution layer = worst_layer(kernel, &arena),
                reference = worst_layer(&KERNEL_SCALAR, &arena);
    float *input = arena_floats(&arena, POINTS, CHANNELS);
    float *output = arena_floats(&arena, POINTS, CHANNELS),
          *expected = arena_floats(&arena, POINTS, CHANNELS);
    void *scratch = arena_take(&arena, kernel->scratch_bytes(CHANNELS));
    void *reference_scratch = arena_take(&arena, KERNEL_SCALAR.scratch_bytes(CHANNELS));
    for (int frequency = 0; frequency < WINDOW * WINDOW; frequency++) {
        fill_worst_input(input, frequency, low, high);
        kernel->convolve(&layer, &(Job){SIZE, input, NULL, output, scratch});
        KERNEL_SCALAR.convolve(&reference, &(Job){SIZE, input, NULL, expected, reference_scratch});
        for (int i = 0; i < POINTS * CHANNELS; i++)
            assert_float_equal(output[i], expected[i], 0.02f);
    }
    arena_free(&arena);
}

static void no_input_overflows(void **state) {
    (void)state;
    for (int i = 0; kernel_at(i); i++) {
        check_kernel(kernel_at(i), 0, 1);
        check_kernel(kernel_at(i), 1, 0);
        check_kernel(kernel_at(i), -1, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_input_overflows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
