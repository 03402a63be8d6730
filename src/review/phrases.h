/* Inside the review: its wording as text, for the terminal and comments. Each appends to `out`. */
#pragma once

#include "review/telling.h"

void say_sentence(const Telling *telling, Buffer *out, Sentence sentence);

/* The string whose key is `start` and then `end`. */
void say(const Telling *telling, Buffer *out, const char *start, const char *end, double count);

/* With `between` between its sentences. */
void say_passage(const Telling *telling, Buffer *out, Passage passage, const char *between);

/* What was wrong, and what was better and why, with `between` after the first of these. */
void say_lesson(const Telling *telling, Buffer *out, const ReviewStep *step, const char *between);

/* A line for each. */
void say_caveats(const Telling *telling, Buffer *out);
