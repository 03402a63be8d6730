#include "words/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

typedef struct {
    const char *key;
    const char *form; /* of the plural; "other" where there is only one */
    const char *text;
} String;

typedef struct {
    const char *name;
    const String *strings; /* ended by a NULL key */
} Language;

/* Defines LANGUAGES, from locales/. */
#include "strings.inc"

struct Words {
    const String *strings;
    bool is_russian, is_ascii;
};

static bool is_language(const char *locale, const char *language) {
    return ascii_lower(locale[0]) == language[0] && ascii_lower(locale[1]) == language[1] &&
           strchr("_-.@:", locale[2]);
}

static const String *strings_of(const char *locale) {
    for (int i = 0; i < COUNT_OF(LANGUAGES); i++)
        if (is_language(locale, LANGUAGES[i].name))
            return LANGUAGES[i].strings;
    return NULL;
}

bool words_exist(const char *locale) {
    return strings_of(locale) != NULL;
}

const char *words_preferred_locale(void) {
    for (const char *list = getenv("LANGUAGE"); list; list = strchr(list, ':'))
        if (words_exist(list += *list == ':'))
            return list;
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale && locale[0])
            return words_exist(locale) ? locale : "en";
    }
    return "en";
}

Words *words_new(const char *locale, bool is_ascii) {
    Words *words = malloc(sizeof *words);
    if (words)
        *words = (Words){strings_of(locale), is_language(locale, "ru"), is_ascii};
    return words;
}

void words_free(Words *words) {
    free(words);
}

/* CLDR's rules for our languages. */
static const char *plural_form(const Words *words, double count) {
    if (!words->is_russian || count != floor(count))
        return count == 1 ? "one" : "other";
    int units = (int)count % 10, tens = (int)count / 10 % 10;
    if (tens == 1 || units == 0 || units > 4)
        return "many";
    return units == 1 ? "one" : "few";
}

/* A missing string shows as its key. */
static const char *find_text(const Words *words, const char *key, double count) {
    const char *text = key;
    for (const String *string = words->strings; string && string->key; string++) {
        if (strcmp(string->key, key) != 0)
            continue;
        if (strcmp(string->form, plural_form(words, count)) == 0)
            return string->text;
        if (strcmp(string->form, "other") == 0)
            text = string->text;
    }
    return text;
}

Phrase words_number(const Words *words, double number) {
    Phrase phrase;
    long tenths = lround(10 * fabs(number));
    const char *sign = number < 0 && tenths > 0 ? "-" : "";
    if (tenths % 10 == 0)
        snprintf(phrase.text, sizeof phrase.text, "%s%ld", sign, tenths / 10);
    else
        snprintf(phrase.text, sizeof phrase.text, "%s%ld%s%ld", sign, tenths / 10,
                 find_text(words, "common.decimalMark", 0), tenths % 10);
    return phrase;
}

static size_t starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? strlen(start) : 0;
}

/* Each of these appends what `text` begins with and returns its length, or does nothing. */
static size_t append_blank(const Words *words, Buffer *out, const char *text, Blanks blanks) {
    if (starts_with(text, "{count}")) {
        Phrase number = words_number(words, blanks.count);
        buffer_append_text(out, number.text);
        return strlen("{count}");
    }
    for (int i = 0; *text == '{' && i < COUNT_OF(blanks.pairs) && blanks.pairs[i]; i += 2) {
        size_t length = starts_with(text + 1, blanks.pairs[i]);
        if (text[1 + length] == '}') {
            utf8_append_printable(out, blanks.pairs[i + 1]);
            return length + 2;
        }
    }
    return 0;
}

static size_t append_plain_mark(Buffer *out, const char *text) {
    static const char *const MARKS[][2] = {{"’", "'"},   {"“", "\""}, {"”", "\""},
                                           {"…", "..."}, {"—", "-"},  {"×", "x"}};
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (starts_with(text, MARKS[i][0])) {
            buffer_append_text(out, MARKS[i][1]);
            return strlen(MARKS[i][0]);
        }
    }
    return 0;
}

void words_append(const Words *words, Buffer *out, const char *key, Blanks blanks) {
    for (const char *text = find_text(words, key, round(10 * blanks.count) / 10); *text;) {
        size_t length = append_blank(words, out, text, blanks);
        if (length == 0 && words->is_ascii)
            length = append_plain_mark(out, text);
        if (length == 0)
            buffer_append(out, text, length = 1);
        text += length;
    }
}

Phrase words_phrase(const Words *words, const char *key, Blanks blanks) {
    Buffer text = {0};
    words_append(words, &text, key, blanks);
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s", buffer_text(&text));
    buffer_free(&text);
    return phrase;
}
