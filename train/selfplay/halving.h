/* The search at the root: Gumbel sequential halving. A few moves are drawn from the policy and
 * visited equally; the worse half is dropped, round by round. Even a handful of visits then gives
 * a policy that is better than the network's own. */
#pragma once

#include "base/random.h"
#include "selfplay/tree.h"

enum { MAX_CONTENDERS = 16, NO_CHOICE = -1 };

typedef struct {
    int choice;
    float drawn_logit; /* with its Gumbel noise */
} Contender;

typedef struct {
    int width; /* contenders still in */
    int simulations_left, rounds_left;
    int visits_done, visits_due; /* in this round */
    float network_utility;       /* the root's, before any search */
    Contender contenders[MAX_CONTENDERS];
} Halving;

/* The tree's root has just been told its result. */
void halving_start(Halving *halving, Tree *tree, int simulations, Random *random);

/* The choice to visit next, or NO_CHOICE once the first contender has won. */
int halving_next(Halving *halving, const Tree *tree);

/* What the network should learn from the finished search: fills `policy`, and returns the value. */
Value halving_conclude(const Halving *halving, const Tree *tree, float *policy);
