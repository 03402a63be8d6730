/* Numbers, words and UTF-8. */
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/test.h"

static void integers_take_the_whole_text(void **state) {
    (void)state;
    int value = 7;
    const char *bad[] = {"", "-", "1x", " 1", "1.0", "2147483648", "99999999999999999999999"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_int(bad[i], &value));
    assert_int_equal(value, 7);
    assert_true(text_to_int("-2147483647", &value));
    assert_int_equal(value, -2147483647);

    uint64_t wide;
    assert_true(text_to_uint64("18446744073709551615", &wide));
    assert_true(wide == UINT64_MAX);
    assert_false(text_to_uint64("18446744073709551616", &wide));
}

static void decimals_take_a_point_or_a_comma(void **state) {
    (void)state;
    double value;
    assert_true(text_to_number("5,5", &value) && value == 5.5);
    assert_true(text_to_number("-.25", &value) && value == -0.25);
    assert_true(text_to_number("0.500000", &value) && value == 0.5);
    const char *bad[] = {"", ".", "nan", "inf", "1e3", "1.2.3", "0x10"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(text_to_number(bad[i], &value));
}

static void words_match_in_any_ascii_case(void **state) {
    (void)state;
    const char *const names[] = {"white", "whiter", NULL};
    assert_int_equal(text_find("WHITER", names), 1);
    assert_int_equal(text_find("whit", names), -1);
    assert_int_equal(text_find("WHİTE", names), -1);
}

static void every_character_survives_a_round_trip(void **state) {
    (void)state;
    Buffer text = {0};
    for (uint32_t character = 0; character <= 0x10FFFF; character += character < 0x11000 ? 1 : 97) {
        buffer_clear(&text);
        utf8_append(&text, character);
        uint32_t decoded = 0;
        int length = utf8_decode(text.bytes, text.length, &decoded);
        if (character >= 0xD800 && character <= 0xDFFF) {
            assert_int_equal(length, 0);
            continue;
        }
        assert_int_equal(length, text.length);
        assert_int_equal(decoded, character);
    }
    buffer_free(&text);
}

static bool utf8_is_valid(const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        uint32_t character;
        int step = utf8_decode(text + at, length - at, &character);
        if (step == 0)
            return false;
        at += (size_t)step;
    }
    return true;
}

static void malformed_utf8_is_refused(void **state) {
    (void)state;
    const char *bad[] = {"\x80",  "\xC0\xAF",         "\xE0\x80\xAF",    "\xC9",
                         "\xC9z", "\xF4\x90\x80\x80", "\xFF\x80\x80\x80"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(utf8_is_valid(bad[i], strlen(bad[i])));
    assert_true(utf8_is_valid("nəfəs", strlen("nəfəs")));
}

static void printable_text_has_no_controls(void **state) {
    (void)state;
    Buffer out = {0};
    utf8_append_printable(&out, "Ağ\x1B[2J\xC2\x9B\xFF!");
    assert_string_equal(buffer_text(&out), "Ağ\uFFFD[2J\uFFFD\uFFFD!");

    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        char noise[9] = {0};
        for (int i = 0; i < 8; i++)
            noise[i] = (char)(1 + random_below(&random, 255));
        buffer_clear(&out);
        utf8_append_printable(&out, noise);
        assert_true(utf8_is_valid(out.bytes, out.length));
        assert_null(strpbrk(out.bytes, "\x1B\r\n\x7F"));
    }
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(integers_take_the_whole_text),
        cmocka_unit_test(decimals_take_a_point_or_a_comma),
        cmocka_unit_test(words_match_in_any_ascii_case),
        cmocka_unit_test(every_character_survives_a_round_trip),
        cmocka_unit_test(malformed_utf8_is_refused),
        cmocka_unit_test(printable_text_has_no_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
