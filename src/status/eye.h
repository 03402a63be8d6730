/* One-point eyes, by their shape. */
#pragma once

#include "rules/board.h"

/* An empty point whose neighbours are all `colour`'s stones, with at most one of the opponent's
 * stones on its diagonals, and none if it lies on the edge. */
bool is_true_eye(const Board *board, Colour colour, Point point);
