/* The page's strings, as the terminal fills them in. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "coach/reason.h"
#include "support/test.h"
#include "words/words.h"

static void assert_says(const char *locale, const char *key, Blanks blanks, const char *expected) {
    Words *words = words_new(locale, false);
    Phrase phrase = words_phrase(words, key, blanks);
    words_free(words);
    assert_non_null(strstr(phrase.text, expected));
}

static void plurals_and_decimal_marks_follow_the_language(void **state) {
    (void)state;
    static const struct {
        const char *locale;
        double count;
        const char *expected;
    } CASES[] = {
        {"en", 1, "1 point"},  {"en", 1.5, "1.5 points"}, {"az_AZ", 5.5, "5,5 xal"},
        {"ru", 21, "21 очко"}, {"ru", 11, "11 очков"},    {"ru", 23, "23 очка"},
        {"ru", 5, "5 очков"},  {"ru", 112, "112 очков"},  {"ru", 0.5, "0,5 очка"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_says(CASES[i].locale, "game.by.count", (Blanks){CASES[i].count}, CASES[i].expected);
}

static void what_fills_a_blank_stays_text(void **state) {
    (void)state;
    assert_says("en", "terminal.saved", (Blanks){0, {"file", "{count}\x1B[2J"}},
                "{count}\uFFFD[2J");
}

static void every_reason_of_the_coach_is_a_whole_sentence(void **state) {
    (void)state;
    static const char *const LANGUAGES[] = {"az", "en", "tr", "ru"};
    Buffer key = {0}, sentence = {0};
    for (int i = 0; i < COUNT_OF(LANGUAGES); i++) {
        Words *words = words_new(LANGUAGES[i], false);
        for (ReasonCode code = 0; code < REASON_CODES; code++) {
            buffer_clear(&key);
            buffer_printf(&key, "reasons.reason.%s", reason_name(code));
            words_append(words, &sentence, key.bytes, (Blanks){code, {"at", "C4"}});
        }
        words_free(words);
    }
    assert_null(strstr(sentence.bytes, "reasons."));
    assert_null(strchr(sentence.bytes, '{'));
    buffer_free(&key);
    buffer_free(&sentence);
}

static void the_language_comes_from_the_environment(void **state) {
    (void)state;
    putenv("LANGUAGE=");
    putenv("LC_ALL=");
    putenv("LC_MESSAGES=");
    putenv("LANG=");
    assert_string_equal(words_preferred_locale(), "en");
    putenv("LANG=tr_TR.UTF-8");
    assert_string_equal(words_preferred_locale(), "tr_TR.UTF-8");
    putenv("LC_ALL=ruq_GR");
    assert_string_equal(words_preferred_locale(), "en");
    putenv("LANGUAGE=de::az:en");
    assert_string_equal(words_preferred_locale(), "az:en");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plurals_and_decimal_marks_follow_the_language),
        cmocka_unit_test(what_fills_a_blank_stays_text),
        cmocka_unit_test(every_reason_of_the_coach_is_a_whole_sentence),
        cmocka_unit_test(the_language_comes_from_the_environment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
