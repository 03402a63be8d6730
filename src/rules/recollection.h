/* The boards before a position. A Position keeps only their hashes, which is enough: a move can
 * have captured nothing but whole empty regions beside it, and the hash tells which. */
#pragma once

#include "rules/position.h"

typedef struct {
    Board board;
    Point ko; /* where the move that led to it may not be answered at once; or NO_POINT */
    int back; /* how many moves ago */
} Recollection;

/* The position's own board. */
Recollection position_recall(const Position *position);

/* Steps one move further back. False, changing nothing, if that move is unknown. */
bool position_recall_earlier(const Position *position, Recollection *recollection);
