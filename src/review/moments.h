/* What a review comes to: the moves most worth learning from, and each side's tally. */
#pragma once

#include "review/review.h"

enum { MAX_MOMENTS = 3 };

typedef struct {
    int count;
    int numbers[MAX_MOMENTS]; /* of the moves, rising */
} Moments;

/* Among the moves of `learner`, or of both sides if that is EMPTY. */
Moments review_moments(const Review *review, Colour learner);

typedef struct {
    int moves[GRADES];
    float mean_loss; /* of the moves that were judged */
} Tally;

Tally review_tally(const Review *review, Colour colour);
