/* What can never be taken, even if its owner passes for ever (Benson's algorithm). */
#pragma once

#include "rules/board.h"

/* Gives each point a Colour: that of a pass-alive stone, or of the pass-alive stones around a
 * region in which the opponent can make no two eyes (stones there included); else EMPTY. */
void safe_points(const Board *board, uint8_t *owner);
