/* What a rung of the ladder is made of. */
#pragma once

#include "player/manner.h"

typedef struct {
    int visits;
    /* The chance of noticing a move beside the last one; farther off it is less. 0 for a player
     * that sees the whole board and follows its search. */
    float attention;
    float alertness; /* the chance of noticing a capture, or a way out of atari */
    Manner manner;
    float fondness; /* how many times likelier it is to notice, and to choose, a move it likes */
} Rung;

Rung rung_at(int number);
