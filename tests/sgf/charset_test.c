/* A record is decoded as the user says, or as it says itself, or it comes with a warning. */
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "files/record_file.h"
#include "sgf/encoding.h"
#include "support/test.h"

typedef struct {
    char bytes[512];
    size_t length;
} File;

static File saved_as(const char *charset, const char *start, const char *name, const char *rest) {
    File file;
    char text[256], *in = text, *out = file.bytes;
    size_t left = snprintf(text, sizeof text, "%s(;PB[%s]%s;B[ee])", start, name, rest);
    size_t room = sizeof file.bytes;
    iconv_t converter = iconv_open(charset, "UTF-8");
    assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    file.length = out - file.bytes;
    return file;
}

static void assert_name_is(File file, const char *charset, const char *name) {
    SgfRecord record = {0};
    SgfProblems problems;
    Error error;
    assert_true(record_decode(file.bytes, file.length, charset, &record, &problems, &error));
    assert_string_equal(sgf_text(record.first_game, "PB"), name);
    assert_string_equal(sgf_text(record.first_game->child, "B"), "ee");
    assert_int_equal(problems.count, 0);
    sgf_free(&record);
}

static void assert_warns(File file, const char *charset, SgfFault fault, const char *cause) {
    SgfRecord record = {0};
    SgfProblems problems;
    Error error;
    assert_true(record_decode(file.bytes, file.length, charset, &record, &problems, &error));
    assert_string_equal(sgf_text(record.first_game->child, "B"), "ee");
    assert_int_equal(problems.at[0].fault, fault);
    Buffer warning = {0};
    sgf_describe(&problems.at[0], &warning);
    assert_non_null(strstr(buffer_text(&warning), cause));
    assert_non_null(strstr(buffer_text(&warning), "--charset"));
    buffer_free(&warning);
    sgf_free(&record);
}

static void assert_refused(File file, const char *charset, const char *cause) {
    SgfRecord record = {0};
    SgfProblems problems;
    Error error;
    assert_false(record_decode(file.bytes, file.length, charset, &record, &problems, &error));
    assert_non_null(strstr(error.text, cause));
}

static const char *const LEGACY[][2] = {
    {"Jürgen Müller", "ISO-8859-1"},
    {"Black’s café", "windows-1252"},
    {"Çağrı Işık", "ISO-8859-9"},
    {"Илья Шикшин", "windows-1251"},
    {"Илья", "KOI8-R"},
    {"黒の勝ちです", "EUC-JP"},
    {"이창호 9단", "EUC-KR"},
    {"聂卫平 九段", "GB2312"},
    /* In each of these, one character ends in a bracket and the last in a backslash. */
    {"ゾ井山ソ", "Shift_JIS"},
    {"乚聂乗", "GBK"},
    {"也周功", "Big5"},
};

static void the_charset_is_the_users_or_else_the_records(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(LEGACY); i++) {
        const char *name = LEGACY[i][0], *charset = LEGACY[i][1];
        char ca[32];
        snprintf(ca, sizeof ca, "CA[%s]", charset);
        assert_name_is(saved_as(charset, "", name, ca), NULL, name);
        assert_name_is(saved_as(charset, "", name, ""), charset, name);
        assert_name_is(saved_as(charset, "", name, "CA[UTF-8]"), charset, name);
        assert_name_is(saved_as("UTF-8", "", name, ca), "utf8", name);
        assert_name_is(saved_as("UTF-8", "", name, ""), NULL, name);
    }
}

static void text_that_does_not_decode_is_not_guessed_at(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(LEGACY); i++) {
        const char *name = LEGACY[i][0], *charset = LEGACY[i][1];
        assert_warns(saved_as(charset, "", name, "BR[1d]"), NULL, SGF_BAD_TEXT, "not valid UTF-8");
        assert_warns(saved_as(charset, "", name, "CA[abacus]"), NULL, SGF_UNKNOWN_CHARSET, "(CA)");
    }
    assert_warns(saved_as("CP1251", "", "я", ""), "euc-kr", SGF_BAD_TEXT, "not valid EUC-KR");
    assert_name_is(saved_as("UTF-8", "", "Nəfəs", "CA[abacus]"), NULL, "Nəfəs");
}

static void a_byte_order_mark_overrules_a_stale_ca(void **state) {
    (void)state;
    static const char *const MARKED[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (int i = 0; i < COUNT_OF(MARKED); i++)
        assert_name_is(saved_as(MARKED[i], "\uFEFF", "Nəfəs 碁", "CA[GBK]"), NULL, "Nəfəs 碁");
    assert_name_is(saved_as("UTF-16BE", "\uFEFF", "碁", ""), "UTF-16", "碁");
    assert_name_is(saved_as("UTF-8", "", "碁", "CA[UTF-16]"), NULL, "碁");
}

static void utf16_without_a_mark_must_be_named(void **state) {
    (void)state;
    assert_refused(saved_as("UTF-16LE", "", "碁", ""), NULL, "--charset UTF-16LE");
    assert_name_is(saved_as("UTF-16LE", "", "碁", ""), "UTF-16LE", "碁");
    assert_name_is(saved_as("UTF-16BE", "", "碁", ""), "UTF-16BE", "碁");
}

static void ca_is_read_as_programs_write_it(void **state) {
    (void)state;
    assert_name_is(saved_as("KOI8-R", "", "Илья", "\n ca [ koi8_r ]"), NULL, "Илья");
    assert_name_is(saved_as("CP1252", "", "é’", "CA[ISO8859_1]"), NULL, "é’");
    assert_name_is(saved_as("ISO-2022-JP", "", "井山", "CA[ISO-2022-JP]"), NULL, "井山");
    assert_name_is(saved_as("GBK", "", "毛", "CA[GBK]"), NULL, "毛"); /* also the UTF-8 for ë */
    assert_name_is(saved_as("CP932", "", "碁\\]", "CA[Shift_JIS]"), NULL, "碁]");
    assert_name_is(saved_as("UTF-8", "", "é", "C[(;CA[GBK\\])]XCA[GBK]CA[]"), NULL, "é");
}

static void every_charset_answers_to_its_name_and_decodes(void **state) {
    (void)state;
    for (int i = 0; sgf_charset_at(i); i++) {
        const SgfCharset *charset = sgf_charset_at(i);
        assert_ptr_equal(sgf_charset_named(charset->name), charset);
        assert_name_is(saved_as(charset->system_name, "", "Go", ""), charset->name, "Go");
    }
    File file = saved_as("UTF-8", "", "Go", "");
    assert_refused(file, "abacus", "unknown charset 'abacus'");
    assert_refused(file, "", "ISO-8859-15, macintosh");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_charset_is_the_users_or_else_the_records),
        cmocka_unit_test(text_that_does_not_decode_is_not_guessed_at),
        cmocka_unit_test(a_byte_order_mark_overrules_a_stale_ca),
        cmocka_unit_test(utf16_without_a_mark_must_be_named),
        cmocka_unit_test(ca_is_read_as_programs_write_it),
        cmocka_unit_test(every_charset_answers_to_its_name_and_decodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
