/* Words and numbers in protocols. Nothing here follows the locale: in Azerbaijani and Turkish
 * the capital of i is not I, and the decimal mark is a comma. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline char ascii_lower(char c) {
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

static inline bool ascii_is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool text_equals_ignoring_case(const char *a, const char *b);

/* The index of `word`, in any case, among `names`, which ends with NULL; or -1. */
int text_find(const char *word, const char *const *names);

/* These take the whole of `text` or fail, leaving the result alone. */
bool text_to_uint64(const char *text, uint64_t *value);
bool text_to_int(const char *text, int *value);
/* Plain decimals only, with a point or a comma. */
bool text_to_number(const char *text, double *value);
