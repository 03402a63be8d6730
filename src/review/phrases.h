/* Inside the review: the pieces that its text and its comments share. Each appends to `out`. */
#pragma once

#include "review/telling.h"

/* The string whose key is `start` and then `end`. */
void say(const Telling *telling, Buffer *out, const char *start, const char *end, double count);

/* "Black +3.5" */
void say_lead(const Telling *telling, Buffer *out, float lead);

/* "Mistake, 4.2 points lost" */
void say_grade(const Telling *telling, Buffer *out, const ReviewStep *step);

/* "Better: D4." */
void say_better(const Telling *telling, Buffer *out, const ReviewStep *step);

/* What was wrong, and what was better and why, with `between` after the first of these. */
void say_lesson(const Telling *telling, Buffer *out, const ReviewStep *step, const char *between);

/* A line for each. */
void say_caveats(const Telling *telling, Buffer *out);
