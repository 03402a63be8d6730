#include "rating/rungs.h"

#include <assert.h>
#include <math.h>

/* Fitted to matches, with the lowest set at 400: docs/rating.md has the method. */
static const int RATINGS[RUNG_HARD] = {400,  640,  840,  970,  1120, 1270, 1360, 1550,
                                       1870, 2120, 2380, 2550, 2760, 2980, 3300};

int rung_within_ladder(int rung) {
    assert(rung >= RUNG_LOWEST);
    return rung < RUNG_HARD ? rung : RUNG_HARD;
}

int rung_rating(int rung) {
    return RATINGS[rung_within_ladder(rung) - RUNG_LOWEST];
}

int rung_nearest(double rating) {
    int nearest = RUNG_LOWEST;
    for (int rung = RUNG_LOWEST; rung <= RUNG_HARD; rung++)
        if (fabs(rung_rating(rung) - rating) < fabs(rung_rating(nearest) - rating))
            nearest = rung;
    return nearest;
}
