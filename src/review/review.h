/* The review of a record's main line: who leads after each move, and what each move lost.
 *
 * It goes over the game several times, deeper each time, so that a rough graph comes at once:
 *
 *     while (!review_is_done(review)) {
 *         search_run(search, evaluator, review_turn(review, search), NULL);
 *         review_absorb(review, search, evaluator);
 *     }
 *
 * Points are always by area. Step n is about move n and the position after it; step 0 is the
 * start. */
#pragma once

#include "coach/advice.h"
#include "sgf/tree.h"

enum { REVIEW_PASSES = 3, REVIEW_MAX_MOVES = 2000, REVIEW_LINE = 7 };

typedef enum {
    GRADE_NONE, /* not judged: not yet, or our rules forbid the move, or stones were then edited */
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_INACCURACY,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADES,
} Grade;

/* Moves that can be numbered on one picture: no pass after the first, and no point twice. */
typedef struct {
    int length;
    Point at[REVIEW_LINE];
} Line;

typedef struct {
    Move move; /* its colour is EMPTY at the start */

    /* The position after the move */
    bool known;
    uint64_t hash; /* of its board, with any stones that were edited before the next move */
    float lead;    /* Black's, komi included */
    int8_t ownership[MAX_POINTS]; /* from 100, Black's, to -100 */
    Line best;                    /* how play should go on; empty once the game is counted */

    /* The move */
    Grade grade;
    float loss;     /* in points, to a tenth */
    Line better;    /* from an inaccuracy up: what should have been played instead */
    bool explained; /* by `fault`, which the first pass leaves out */
    bool has_merit; /* more can be said of the better move than a number of points */
    Reason fault, merit;
} ReviewStep;

typedef struct Review Review;

typedef struct {
    int visits;     /* for each position in the last pass; 0 for a number that suits the board */
    bool last_only; /* the last move alone is wanted */
} ReviewSettings;

/* The record must outlive the review, and keep its main line. NULL when out of memory. */
Review *review_new(const SgfNode *root, ReviewSettings settings);
void review_free(Review *review);

/* Turns the search to the position that is due, and returns how many visits to give it. After the
 * search has been used for something else, call it again. */
int review_turn(Review *review, Search *search);

/* Takes in what the search found, and returns the number of the step that changed. */
int review_absorb(Review *review, Search *search, Evaluator *evaluator);

bool review_is_done(const Review *review);

/* Whether every move that needs a reason has had one; a later pass may still change it. */
bool review_is_explained(const Review *review);

/* From 0 to 1, by the work that it takes. */
float review_progress(const Review *review);

const SgfNode *review_root(const Review *review);
int review_size(const Review *review);

/* Those under review: the first REVIEW_MAX_MOVES at most. */
int review_moves(const Review *review);
const ReviewStep *review_step(const Review *review, int number);

/* The least loss that earns a grade, from GRADE_INACCURACY up. */
float grade_threshold(Grade grade);

/* "best", "good", "inaccuracy", "mistake" or "blunder"; NULL for GRADE_NONE. */
const char *grade_name(Grade grade);
