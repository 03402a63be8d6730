/* Eyes, by their shape alone. */
#pragma once

#include "rules/board.h"

/* An empty point whose neighbours are all `colour`'s stones, with at most one of the opponent's
 * stones on its diagonals, and none if it lies on the edge. */
bool is_true_eye(const Board *board, Colour colour, Point point);

/* How many small spaces `colour` encloses in which it could be left with a true eye. The
 * opponent's stones may lie in them. */
int count_eye_spaces(const Board *board, Colour colour);
