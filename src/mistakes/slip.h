/* A costly move of the player's own, set again as a puzzle: find a better one. */
#pragma once

#include "coach/advice.h"

typedef struct {
    int number; /* of the move in its game, from 1 */
    Point played, better;
    float loss; /* points */
} Slip;

typedef struct {
    bool solved;
    Reason reason; /* the merit of a good move, or the fault of another */
    int reply_length;
    Point reply[MAX_LINE]; /* what follows a wrong move, the opponent's first */
} SlipVerdict;

/* Judges the last move of `game`, which was tried in the slip's place. Any move that wins back most
 * of the loss will do. `better` always does and `played` never, whatever this search makes of them.
 */
SlipVerdict slip_judge(const Coach *coach, const Game *game, const Slip *slip);
