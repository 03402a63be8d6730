/* The games of a match so far: match.c adds to them, and report.c reads them. */
#pragma once

#include "match/referee.h"
#include "match/settings.h"

typedef struct {
    Judgement judgement;
    int black; /* a side */
    int seed;  /* A's; B's is one more */
    uint64_t moves_hash;
} MatchGame;

typedef struct {
    char text[80];
} EngineName;

typedef struct {
    EngineName names[SIDES]; /* printable */
    MatchGame *games;
    int count;
    Tally as[COLOURS], total; /* A's results */
} Match;

static inline Colour colour_of_side(const MatchGame *game, int side) {
    return game->black == side ? BLACK : WHITE;
}
