/* A finished review in words: as text for a terminal, as comments in its own record, or as a page.
 */
#pragma once

#include "base/buffer.h"
#include "review/moments.h"
#include "review/wording.h"

/* The strings are the host's: `say` appends one. */
typedef struct {
    void (*say)(const void *words, Buffer *out, const Sentence *sentence);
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

/* One HTML page that needs no other file: the start, any number of games, and the end. A game has
 * its lead as a graph, the tallies, and each key moment on a board. False when out of memory. */
void html_start(Voice voice, const char *language, Buffer *out);
bool html_add_game(const Telling *telling, const char *name, Buffer *out);
void html_end(Buffer *out);
