/* The inside of a Search, shared by search.c, root.c and report.c. */
#pragma once

#include <math.h>

#include "base/random.h"
#include "search/cache.h"
#include "search/tree.h"

/* How an Estimate becomes one number. It is set afresh for each root. */
typedef struct {
    float centre; /* the root player's lead at which a point matters most */
    float scale, weight;
} Utility;

struct Search {
    SearchParameters parameters;
    Tree tree;
    Cache cache;
    Random random;
    Game game;
    Position position;              /* the root's */
    const Restriction *restriction; /* NULL if there is none */
    bool started;
    bool is_calibrated;  /* the network is: see NetTraits */
    float shown_komi;    /* see net/komi.h; NAN in a new game */
    bool komi_is_chosen; /* for this root */
    bool root_is_ready;  /* it has been evaluated as the root, and has a child for every move */
    Utility utility;
    float ownership_sum[MAX_POINTS];
    int ownership_count;
};

/* `side` is +1 if the estimate is for the root's player, and -1 if for the other. */
static inline float utility_of(const Utility *utility, Estimate estimate, int side) {
    float excess = (estimate.lead - (float)side * utility->centre) / utility->scale;
    return 2 * estimate.win - 1 + utility->weight * excess / sqrtf(1 + excess * excess);
}

/* Before the root is evaluated. */
void root_choose_komi(Search *search, Evaluator *evaluator);

/* Gives the root its children and the search its Utility, from the root's evaluation. */
void root_prepare(Search *search, Priors *priors, Estimate estimate);

Candidate candidate_of(const Search *search, const Node *child);
