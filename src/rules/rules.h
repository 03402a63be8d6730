/* What the players settle before a game, as one value. */
#pragma once

#include "base/error.h"
#include "rules/point.h"

enum { MAX_KOMI = MAX_POINTS, MAX_FIXED_HANDICAP = 9 };

typedef enum {
    COUNTING_AREA,     /* stones and enclosed points */
    COUNTING_ENCLOSED, /* enclosed points alone */
} Counting;

/* Indexed by Counting, and ended by NULL. */
extern const char *const COUNTING_NAMES[];

typedef struct {
    int size;
    int komi_halves; /* 11 is a komi of 5.5 */
    int handicap;    /* 0, or Black's 2 or more opening stones */
    Counting counting;
    bool agree_dead;    /* the first two passes in a row lead to marking dead stones */
    bool first_capture; /* Capture Go: whoever captures first wins */
} Rules;

/* Area counting, with komi 5.5, or 0.5 with a handicap. */
Rules rules_default(int size, int handicap);

/* Whether a game can start under `rules`, with its handicap on the fixed points. */
bool rules_check(const Rules *rules, Error *error);

/* False unless `komi` is a multiple of 0.5 within MAX_KOMI of zero. */
bool komi_to_halves(double komi, int *halves);

/* White's points for Black's handicap stones: one each under area counting. */
int rules_compensation(const Rules *rules);

/* The most stones that have fixed points on this size; 0 below 7x7. */
int handicap_limit(int size);

/* The points that GTP fixes for 2 to handicap_limit(size) stones. */
void handicap_points(int size, int count, Point *points);
