/* What can never be taken, even if its owner passes for ever (Benson's algorithm). */
#pragma once

#include "rules/board.h"

/* Gives each point a Colour: that of a pass-alive stone, or of the pass-alive stones around a
 * region in which the opponent can make no two eyes (stones there included); else EMPTY. */
void safe_points(const Board *board, uint8_t *owner);

/* Claims less: no region in which two points touch none of the stones around it.
 * With `allows_suicide`, the opponent may clear its own stones out of an eye. */
void safe_points_strictly(const Board *board, bool allows_suicide, uint8_t *owner);
