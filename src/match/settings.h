/* What is asked of a match between two GTP engines, A and B. */
#pragma once

#include <signal.h>
#include <stdio.h>

#include "match/statistics.h"
#include "rules/rules.h"

enum { SIDE_A, SIDE_B, SIDES };
enum { MAX_MATCH_GAMES = 100000 };

typedef struct {
    const char *commands[SIDES]; /* for the shell; {seed} becomes a new number for each game */
    Rules rules;
    int games, move_limit;
    int first_seed;
    double patience; /* seconds for each reply */
    bool has_sprt;
    Sprt sprt;
    const char *sgf_folder; /* or NULL */
    bool shows_logs;
    FILE *progress;                     /* gets a line for each game */
    const volatile sig_atomic_t *stops; /* once set, the game in play is dropped */
} MatchSettings;
