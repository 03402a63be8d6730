/* A match between two GTP engines, A and B. A is Black in the odd-numbered games. */
#pragma once

#include "match/referee.h"
#include "match/statistics.h"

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

/* Fills a zeroed `match`; on failure it holds the games played so far. The caller ignores
 * SIGPIPE, and frees `games`. */
bool match_play(const MatchSettings *settings, Match *match, Error *error);
