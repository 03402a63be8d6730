/* Decoding text by the name of its charset, on every platform. */
#include <string.h>

#include "base/text.h"
#include "support/test.h"
#include "system/charset.h"

static void assert_decodes(const char *charset, const char *bytes, size_t length,
                           CharsetResult result, const char *expected) {
    Buffer text = {0};
    assert_int_equal(charset_decode(charset, bytes, length, &text), result);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void the_charsets_of_records_are_known(void **state) {
    (void)state;
    static const struct {
        const char *charset, *bytes, *text;
    } CASES[] = {
        {"UTF-8", "Nəfəs", "Nəfəs"},
        {"ISO-8859-1", "\xE9", "é"},
        {"iso-8859-9", "\xFE\xFD", "şı"},
        {"windows-1251", "\xE3\xEE", "го"},
        {"KOI8-R", "\xC7\xCF", "го"},
        {"Shift_JIS", "\x88\xCD\x8C\xE9", "囲碁"},
        {"EUC-JP", "\xB0\xCF\xB8\xEB", "囲碁"},
        {"GB2312", "\xCE\xA7\xC6\xE5", "围棋"},
        {"Big5", "\xB3\xF2\xB4\xD1", "圍棋"},
        {"EUC-KR", "\xB9\xD9\xB5\xCF", "바둑"},
        {"GBK", "", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_decodes(CASES[i].charset, CASES[i].bytes, strlen(CASES[i].bytes), CHARSET_DECODED,
                       CASES[i].text);
    assert_decodes("UTF-16LE", "G\0\x59\x02", 4, CHARSET_DECODED, "Gə");
    assert_decodes("UTF-16BE", "\0G\x02\x59", 4, CHARSET_DECODED, "Gə");
}

static void bad_bytes_are_replaced_and_the_rest_is_kept(void **state) {
    (void)state;
    assert_decodes("UTF-8", "[\xFF];B", 5, CHARSET_MALFORMED, "[\uFFFD];B");
}

static void an_unknown_name_appends_nothing(void **state) {
    (void)state;
    assert_decodes("abacus", "text", 4, CHARSET_UNKNOWN, "");
    assert_decodes("", "text", 4, CHARSET_UNKNOWN, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_charsets_of_records_are_known),
        cmocka_unit_test(bad_bytes_are_replaced_and_the_rest_is_kept),
        cmocka_unit_test(an_unknown_name_appends_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
