/* Model files: what loads, and what is said about what does not. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "net/tiny_net.h"
#include "support/test.h"

static const Shape SMALL = {.blocks = 4, .width = 2, .hidden = 3};

enum { VERSION_AT = 8, BLOCKS_AT = 12, WIDTH_AT = 16, PLANES_AT = 20, HIDDEN_AT = 24 };

/* Loads from a copy of exactly `length` bytes, so that the sanitizer sees any read beyond. */
static void assert_refused(const Buffer *file, size_t length, const char *cause) {
    char *copy = malloc(length + 1);
    memcpy(copy + 1, file->bytes, length);
    Error error = {""};
    assert_null(net_load(copy + 1, length, &error));
    free(copy);
    if (!strstr(error.text, cause))
        fail_msg("'%s' does not say '%s'", error.text, cause);
}

static void assert_refused_with(size_t at, const char *bytes, size_t count, const char *cause) {
    Buffer file = tiny_net_file(SMALL, 1);
    memcpy(file.bytes + at, bytes, count);
    assert_refused(&file, file.length, cause);
    buffer_free(&file);
}

static void a_file_cut_anywhere_is_refused(void **state) {
    (void)state;
    Buffer file = tiny_net_file(SMALL, 1);
    assert_refused(&file, 0, "empty");
    for (size_t length = 1; length < file.length; length++)
        assert_refused(&file, length, "cut off");
    buffer_free(&file);
}

static void trailing_bytes_are_refused(void **state) {
    (void)state;
    Buffer file = tiny_net_file(SMALL, 1);
    buffer_append_char(&file, '\n');
    assert_refused(&file, file.length, "should end after");
    buffer_free(&file);
}

static void a_wrong_header_is_named(void **state) {
    (void)state;
    assert_refused_with(0, "\x1f\x8b", 2, "not a nefes network");
    assert_refused_with(VERSION_AT, "\3", 1, "newer nefes");
    assert_refused_with(VERSION_AT, "\0", 1, "format 0");
    assert_refused_with(BLOCKS_AT, "\0", 1, "0 blocks");
    assert_refused_with(BLOCKS_AT, "\xff\xff\xff\xff", 4, "4294967295 blocks");
    assert_refused_with(WIDTH_AT, "\1\2", 2, "513 channels");
    assert_refused_with(PLANES_AT, "\x11", 1, "17 input planes");
    assert_refused_with(HIDDEN_AT, "\0", 1, "0 hidden units");
}

static void infinities_and_nans_are_refused(void **state) {
    (void)state;
    assert_refused_with(MODEL_HEADER_BYTES, "\0\x7c", 2, "byte 28 is not finite");
    assert_refused_with(100, "\0\xfc", 2, "byte 100 is not finite");
    assert_refused_with(shape_file_bytes(SMALL) - 2, "\1\x7e", 2, "not finite");
}

/* The seal is zlib's Adler-32 of this file. */
static Buffer sealed_file(void) {
    Buffer file = tiny_net_file(SMALL, 1);
    for (size_t at = MODEL_HEADER_BYTES; at < file.length; at++)
        file.bytes[at] = (char)(at % 100);
    buffer_append_text(&file, MODEL_SEAL "\xc7\x04\x76\x26");
    return file;
}

static void a_seal_shows_any_changed_bit_and_any_cut_in_itself(void **state) {
    (void)state;
    Buffer file = sealed_file();
    Model model;
    assert_true(model_open(&model, file.bytes, file.length, NULL));
    for (size_t at = MODEL_HEADER_BYTES; at < file.length; at++) {
        file.bytes[at] = (char)(file.bytes[at] ^ 1 << at % 8);
        assert_refused(&file, file.length, "damaged");
        file.bytes[at] = (char)(file.bytes[at] ^ 1 << at % 8);
    }
    for (size_t length = shape_file_bytes(SMALL) + 1; length < file.length; length++)
        assert_refused(&file, length, "cut off");
    buffer_free(&file);
}

static void an_unknown_kernel_is_named_beside_the_known(void **state) {
    (void)state;
    Buffer file = tiny_net_file(SMALL, 1);
    Error error;
    assert_null(net_load_for_kernel(file.bytes, file.length, "abacus", &error));
    assert_non_null(strstr(error.text, "abacus"));
    for (int i = 0; net_kernel_at(i); i++)
        assert_non_null(strstr(error.text, net_kernel_at(i)));
    buffer_free(&file);
}

static void every_finite_half_converts_exactly(void **state) {
    (void)state;
    for (int half = 0; half <= UINT16_MAX; half++) {
        int exponent = half >> 10 & 31, fraction = half & 1023;
        if (exponent == 31)
            continue;
        double magnitude =
            exponent ? ldexp(1 + fraction / 1024.0, exponent - 15) : ldexp(fraction, -24);
        const uint8_t bytes[] = {half & 255, half >> 8};
        float value = NAN;
        halves_read(&(Halves){bytes}, &value, 1);
        assert_true(value == (half >> 15 ? -magnitude : magnitude));
    }
}

static void assert_usable(const Net *net, uint64_t seed) {
    Evaluator *evaluator = evaluator_new(net);
    NetInput input;
    Evaluation output;
    random_net_input(&input, 4, seed);
    evaluator_run_input(evaluator, &input, 0, &output);
    evaluator_free(evaluator);
    assert_true(isfinite(output.lead) && isfinite(output.pass_logit));
    assert_true(output.win >= 0 && output.win <= 1);
    for (int point = 0; point < 4 * 4; point++)
        assert_true(isfinite(output.logits[point]) && fabsf(output.ownership[point]) <= 1);
}

/* The smallest weights, none at all, and the largest, which overflow within a few layers. */
static void extreme_weights_give_finite_outputs(void **state) {
    (void)state;
    const uint16_t halves[] = {0x0001, 0x0000, 0x7bff, 0xfbff};
    Buffer file = tiny_net_file(SMALL, 1);
    for (size_t i = 0; i < sizeof halves / sizeof *halves; i++) {
        for (size_t at = MODEL_HEADER_BYTES; at < file.length; at++)
            file.bytes[at] = (char)(halves[i] >> at % 2 * 8);
        for (int kernel = 0; net_kernel_at(kernel); kernel++) {
            Net *net = net_load_for_kernel(file.bytes, file.length, net_kernel_at(kernel), NULL);
            assert_usable(net, i);
            net_free(net);
        }
    }
    buffer_free(&file);
}

static void random_damage_is_refused_or_harmless(void **state) {
    (void)state;
    Random random = {7};
    for (int trial = 0; trial < 100; trial++) {
        Buffer file = tiny_net_file(SMALL, trial);
        for (int flips = 0; flips < 10; flips++)
            file.bytes[random_below(&random, file.length)] = (char)random_next(&random);
        Error error = {""};
        Net *net = net_load(file.bytes, file.length, &error);
        if (net)
            assert_usable(net, trial);
        else
            assert_non_null(strstr(error.text, "network"));
        net_free(net);
        buffer_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(trailing_bytes_are_refused),
        cmocka_unit_test(a_wrong_header_is_named),
        cmocka_unit_test(infinities_and_nans_are_refused),
        cmocka_unit_test(a_seal_shows_any_changed_bit_and_any_cut_in_itself),
        cmocka_unit_test(an_unknown_kernel_is_named_beside_the_known),
        cmocka_unit_test(every_finite_half_converts_exactly),
        cmocka_unit_test(extreme_weights_give_finite_outputs),
        cmocka_unit_test(random_damage_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
