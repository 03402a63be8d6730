/* Life and death over the whole board. */
#pragma once

#include "net/net.h"

typedef struct {
    float ownership[MAX_POINTS]; /* +1 Black's in the end, -1 White's, whoever moves next */
    float lead;                  /* Black's, in points, with komi */
    float turn_value;            /* how many points better it is to move first than second */
    bool dead[MAX_POINTS];       /* stones, in whole chains */
    bool seki[MAX_POINTS];       /* stones alive in seki, and the liberties that they share */
} Status;

/* The same for the same stones, prisoners and rules: turn and history play no part. A
 * rectangle is read by random games, far less surely, and its lead is the count. */
void status_read(Evaluator *evaluator, const Game *game, Status *status);
