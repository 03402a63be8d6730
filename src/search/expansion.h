/* The network's opinion of a position, cut down to what the tree keeps. */
#pragma once

#include "search/search.h"

/* Below the root only the likeliest moves are kept, so that every node has one size. */
enum { KEPT_MOVES = 32, PRIOR_UNIT = 65535 };

typedef struct {
    Point point;
    uint16_t prior; /* in PRIOR_UNITs */
} Choice;

typedef struct {
    Estimate estimate;
    int count;
    Choice choices[KEPT_MOVES]; /* likeliest first; the pass is always among them */
} Expansion;

/* The chance of each move being best; 0 for an illegal one. */
typedef struct {
    float point[MAX_POINTS], pass;
} Priors;

void priors_from_policy(Priors *priors, const Evaluation *evaluation, const Position *position,
                        float temperature);

void priors_restrict(Priors *priors, const Restriction *restriction, const Position *position);

/* Makes them add up to 1. */
void priors_normalise(Priors *priors, int size);

void expansion_init(Expansion *expansion, Estimate estimate, const Priors *priors, int size);

/* The result of a game that ends `margin` points ahead. */
Estimate estimate_exact(float margin);

/* The network does not see that a second pass counts dead stones as alive. This tells an
 * expansion what that pass would bring. */
void expansion_allow_for_end(Expansion *expansion, float margin);

static inline Estimate estimate_reversed(Estimate estimate) {
    return (Estimate){1 - estimate.win, -estimate.lead};
}
