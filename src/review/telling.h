/* A finished review in words: as text for a terminal, or as comments in its own record. */
#pragma once

#include "review/moments.h"

/* The sentences are the host's. `say` appends the string `key` of locales/, in which {count} is
 * `count` and, unless `name` is NULL, {name} is `value`. */
typedef struct {
    void (*say)(const void *words, Buffer *out, const char *key, double count, const char *name,
                const char *value);
    const void *words;
} Voice;

typedef struct {
    const Review *review;
    Colour learner; /* whose key moments; EMPTY for both sides' */
    Voice voice;
} Telling;

/* The players and caveats, a line for each move, the tallies and the key moments. */
void tell_review(const Telling *telling, Buffer *out);

/* Adds to the reviewed record a comment for each move, and the better lines as variations. */
void annotate_record(const Telling *telling, SgfRecord *record);
