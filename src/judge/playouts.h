/* Inside status_read: ownership for a board that the network cannot read. */
#pragma once

#include "rules/board.h"

/* The mean owner of each point, +1 for Black, over random games from here. Always the same for the
 * same board. */
void ownership_by_playouts(const Board *board, float *ownership);
