/* What networks are told of a board beyond its stones. These follow the definitions of KataGo's
 * version 7 inputs to the point, since its networks learnt them; src/tactics has the proofs. */
#pragma once

#include "rules/board.h"

typedef struct {
    bool caught[MAX_POINTS]; /* stones with one liberty that cannot run, or two that a ladder takes
                              */
    bool starts[MAX_POINTS]; /* the first moves of those ladders, against the `hunted` colour */
} Ladders;

/* `ko` may not be played first; it may be NO_POINT. Every later ko goes to the defender. */
void ladders_read(Ladders *ladders, const Board *board, Point ko, Colour hunted);

/* Gives each point a Colour: by what is pass-alive, and elsewhere by the count as it stands. */
void area_read(const Board *board, bool allows_suicide, uint8_t *owner);
