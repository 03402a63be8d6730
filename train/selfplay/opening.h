/* How a self-play game begins: its stones, its komi, and the moves played before any search.
 * Varied beginnings teach the network the positions that people reach, and it would not. */
#pragma once

#include "base/random.h"
#include "selfplay/tree.h"

typedef enum {
    OPENING_USUAL,    /* a few moves from the policy */
    OPENING_WILD,     /* more, and nearly at random */
    OPENING_BEGINNER, /* much of a game, answering each move close by: dead stones, thin walls */
    OPENING_HANDICAP,
    OPENING_SEKI, /* or, one stone short, a fight that may become one */
    OPENING_KINDS,
} OpeningKind;

/* How a move is drawn from the policy without a search. */
typedef struct {
    float temperature;
    float nearness; /* logits lost for each step away from the last move */
} Sampling;

typedef struct {
    int moves;
    Sampling sampling;
    bool evens_komi; /* after those moves */
} Opening;

OpeningKind opening_choose(int size, Random *random);

/* Starts `game`, and says how its opening is to be played. */
Opening opening_start(OpeningKind kind, int size, Random *random, Game *game);

/* A point by its logit; PASS only if all are CLOSED. */
Point opening_move(const Game *game, const float *logits, Sampling sampling, Random *random);

/* Sets a komi that about cancels `lead`, which is the side to move's. */
void opening_even_komi(Game *game, float lead, Random *random);
