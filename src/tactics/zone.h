/* The part of a board on which a local fight is read out. */
#pragma once

#include "rules/board.h"

/* Capturing this many stones leaves room for two eyes. In a fight over a target, whoever captures
 * a chain that was this long at the start has won; this is the solver's only short cut. */
enum { LONG_CHAIN = 7 };

typedef struct {
    /* EMPTY for a point in play. Any other point is a wall of that Colour, whatever stands on it:
     * nobody plays there, and its owner's stones that reach it cannot be captured. */
    uint8_t wall[MAX_POINTS];
} Zone;

/* Spreads from `target` over everything but the stones marked in `walls`, which are whole chains.
 * Returns how many empty points are then in play. */
int zone_around(const Board *board, Point target, const bool *walls, Zone *zone);
