/* Reading for Capture Go, where no stone can be given up: an atari has just one answer. */
#pragma once

#include "rules/board.h"

typedef struct {
    int ataris;      /* in a row; 0 sees only a chain that is in atari already */
    int quiet_moves; /* threats that are not atari, such as a net, before those */
} Reach;

/* The first move of a capture that `colour`, moving first, forces within `reach`; or NO_POINT.
 * Against a quiet move, only the defences near chains that are short of liberties are tried. */
Point first_capture_read(const Board *board, Colour colour, Reach reach);
