/* What a run of results says about two players' strength. A draw is half a win and half a loss. */
#pragma once

#include <stdbool.h>

typedef struct {
    int wins, losses, draws;
} Tally;

static inline int tally_games(Tally tally) {
    return tally.wins + tally.losses + tally.draws;
}

typedef struct {
    double value, low, high; /* with its 95% interval */
} Measure;

/* The share of the points, with Wilson's interval, which stays honest near 0 and 1. */
Measure tally_score(Tally tally);

/* The same as a difference in Elo; infinite where the share is 0 or 1. */
Measure tally_elo(Tally tally);

/* Wald's sequential test of "the difference is elo0" against "it is elo1", each wrongly rejected
 * one time in twenty. */
typedef struct {
    double elo0, elo1;
} Sprt;

typedef enum { SPRT_UNDECIDED, SPRT_ELO0, SPRT_ELO1 } SprtDecision;

/* Reads "ELO0,ELO1", the lower first. */
bool sprt_parse(const char *text, Sprt *sprt);

/* The log-likelihood ratio; the test ends when it passes plus or minus sprt_bound(). */
double sprt_ratio(Sprt sprt, Tally tally);
double sprt_bound(void);
SprtDecision sprt_decide(Sprt sprt, Tally tally);
