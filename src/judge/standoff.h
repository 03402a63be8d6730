/* Inside status_read: where two hemmed-in chains share liberties, reading overrules the network. */
#pragma once

#include "judge/status.h"

/* Corrects `status`, which holds the network's view. `safe` comes from safe_points. */
void read_standoffs(const Board *board, const uint8_t *safe, Status *status);
