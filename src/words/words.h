/* Players' words, from the same files as the page's. A key is "area.name". */
#pragma once

#include "base/buffer.h"

typedef struct Words Words;

enum { MAX_BLANKS = 4 };

/* What goes into a sentence's placeholders, as in {3, {"at", "C4"}}. The values are shown as text,
 * whatever they hold. */
typedef struct {
    double count;                      /* also chooses the plural */
    const char *pairs[2 * MAX_BLANKS]; /* each name, and then its value */
} Blanks;

/* Whether there are strings for a locale such as "az" or "ru_RU.UTF-8". */
bool words_exist(const char *locale);

/* The first of the user's languages that we have, or English. */
const char *words_preferred_locale(void);

/* `is_ascii` spells quotation marks and the like in ASCII. NULL when out of memory. */
Words *words_new(const char *locale, bool is_ascii);
void words_free(Words *words);

void words_append(const Words *words, Buffer *out, const char *key, Blanks blanks);

typedef struct {
    char text[160];
} Phrase;

/* A short string, such as a label. */
Phrase words_phrase(const Words *words, const char *key, Blanks blanks);

/* To one decimal place at most, with the language's decimal mark. */
Phrase words_number(const Words *words, double number);
