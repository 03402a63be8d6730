/* Which sentences tell a review: the same in the terminal, in annotated SGF and in the page. */
#pragma once

#include "review/caveats.h"
#include "review/review.h"

/* The string `key` of locales/, in which {count} is `count` and, unless `name` is NULL, {name} is
 * `value`. */
typedef struct {
    char key[48];
    double count;
    const char *name;
    char value[REVIEW_LINE * sizeof "T19, "];
} Sentence;

typedef struct {
    int count;
    Sentence at[MAX_CAVEATS + 1];
} Passage;

/* The string whose key is `start` and then `end`. */
Sentence sentence_of(const char *start, const char *end, double count);

/* That the review is rough, if it is, and the record's caveats. */
Passage wording_caveats(const SgfNode *root);

/* "Black +3.5" */
Sentence wording_lead(float lead);

/* "Mistake" and "4.2 points lost", which a comma joins; nothing if the move was not judged. */
Passage wording_grade(const ReviewStep *step);

/* The rest say nothing of a move that needs no better one. */

/* "Better: D4." */
Passage wording_better(const ReviewStep *step, int size);

/* What was wrong; nothing if that is only a number, and more can be said of the better move. */
Passage wording_fault(const ReviewStep *step, int size);

/* The better move, what it does, and how play would go on. */
Passage wording_better_line(const ReviewStep *step, int size);

/* Those two in short: the better move and one reason. */
Passage wording_lesson(const ReviewStep *step, int size);

/* How play should go on after the move, whatever that was; nothing once the game is counted. */
Passage wording_best_line(const ReviewStep *step, int size);
