/* A record gives the same text whatever charset it was saved in. */
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "files/record_file.h"
#include "support/test.h"

static void assert_name_is(const char *bytes, size_t length, const char *name) {
    SgfRecord record = {0};
    SgfProblems problems;
    assert_true(record_decode(bytes, length, &record, &problems));
    assert_string_equal(sgf_text(record.first_game, "PB"), name);
    assert_string_equal(sgf_text(record.first_game->child, "B"), "ee");
    assert_int_equal(problems.count, 0);
    sgf_free(&record);
}

static void assert_survives(const char *name, const char *charset, const char *declaration) {
    char text[256], bytes[512], *in = text, *out = bytes;
    size_t left = snprintf(text, sizeof text, "(;PB[%s]%s;B[ee])", name, declaration);
    size_t room = sizeof bytes;
    iconv_t converter = iconv_open(charset, "UTF-8");
    assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    assert_name_is(bytes, out - bytes, name);
}

static void charsets_are_found_with_and_without_a_declaration(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"Nəfəs", "UTF-8"},
        {"Nəfəs 碁", "UTF-16"},
        {"Nəfəs 碁", "UTF-16LE"},
        {"Nəfəs 碁", "UTF-16BE"},
        {"Jürgen Müller", "ISO-8859-1"},
        {"Black’s café", "windows-1252"},
        {"Çağrı Işık", "ISO-8859-9"},
        {"Илья Шикшин", "windows-1251"},
        {"井山裕太 九段 ソ", "Shift_JIS"}, /* the last byte is a backslash */
        {"黒の勝ちです", "EUC-JP"},
        {"이창호 9단", "EUC-KR"},
        {"聂卫平 九段", "GB2312"},
        {"周俊勳 九段", "Big5"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char declaration[32];
        snprintf(declaration, sizeof declaration, "CA[%s]", CASES[i][1]);
        assert_survives(CASES[i][0], CASES[i][1], declaration);
        assert_survives(CASES[i][0], CASES[i][1], "");
        assert_survives(CASES[i][0], CASES[i][1], "CA[UTF-8]");
        assert_survives(CASES[i][0], "UTF-8", declaration);
    }
}

static void a_declaration_settles_what_bytes_cannot(void **state) {
    (void)state;
    assert_survives("Илья", "KOI8-R", "ca [ koi8_r ]");
    assert_survives("井山", "ISO-2022-JP", "CA[ISO-2022-JP]");
    assert_survives("联通", "GB2312", "CA[GBK]");
    assert_survives("毛", "GB2312", "CA[GBK]"); /* also the UTF-8 for ë */
}

static void a_name_cut_in_mid_character_spoils_nothing_else(void **state) {
    (void)state;
    const char text[] = "(;PB[聂卫平\xE4\xB9];B[ee])";
    assert_name_is(text, strlen(text), "聂卫平\xEF\xBF\xBD\xEF\xBF\xBD");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(charsets_are_found_with_and_without_a_declaration),
        cmocka_unit_test(a_declaration_settles_what_bytes_cannot),
        cmocka_unit_test(a_name_cut_in_mid_character_spoils_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
