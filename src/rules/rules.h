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

/* Each field has a row in options.c, and one in web/src/core/boundary/game.ts. A new one must be
 * zero for the games that were played without it. Other folders read the size, komi and handicap,
 * and ask the questions below about the rest. */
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

/* 5.5; 0.5 with a handicap; none in Capture Go. */
int rules_usual_komi_halves(const Rules *rules);

/* What a new game makes of rules that were asked for, or that an earlier game had: Capture Go drops
 * its komi. Stored games keep theirs. */
Rules rules_for_new_game(const Rules *rules);

/* The same rules, but counted by area. White's compensation stays what it was. */
Rules rules_by_area(const Rules *rules);

/* The same rules, with or without the marking of dead stones. */
Rules rules_with_marking(const Rules *rules, bool marks_dead);

/* Whether a game may come to marking dead stones; game_marks_dead says whether it still will. */
static inline bool rules_have_marking(const Rules *rules) {
    return rules->agree_dead;
}

/* Whether a stone on the board is a point. */
static inline bool rules_count_stones(const Rules *rules) {
    return rules->counting == COUNTING_AREA;
}

static inline bool rules_is_capture_go(const Rules *rules) {
    return rules->first_capture;
}

/* Whether a game can start under `rules`, with its handicap on the fixed points. */
bool rules_check(const Rules *rules, Error *error);

/* False unless `komi` is a multiple of 0.5 within MAX_KOMI of zero. */
bool komi_to_halves(double komi, int *halves);

typedef struct {
    char text[16];
} HalvesName;

/* "5.5" for 11, "-3" for -6. */
HalvesName halves_name(int halves);

/* White's points for Black's handicap stones: one each under area counting. */
int rules_compensation(const Rules *rules);

/* All that White adds, in points: the komi and that compensation. */
float rules_white_bonus(const Rules *rules);

/* The most stones that have fixed points on this size; 0 below 7x7. */
int handicap_limit(int size);

/* The points that GTP fixes for 2 to handicap_limit(size) stones. */
void handicap_points(int size, int count, Point *points);
