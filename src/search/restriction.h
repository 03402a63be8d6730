/* Moves that a search must leave alone, as an analyst asks. */
#pragma once

#include "rules/point.h"

/* All zero leaves every move free. */
typedef struct {
    /* For each Colour, and each point less PASS: it is barred for this many moves from the root. */
    int until[COLOURS][MAX_POINTS - PASS];
} Restriction;

static inline bool restriction_bars(const Restriction *restriction, Colour colour, Point point,
                                    int depth) {
    return depth < restriction->until[colour][point - PASS];
}
