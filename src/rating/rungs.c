#include "rating/rungs.h"

#include <assert.h>
#include <math.h>

/* Fitted to matches, with the lowest set at 400: docs/rating.md has the method. */
static const int RATINGS[RUNG_HARD] = {400,  570,  740,  890,  1080, 1270, 1370, 1560,
                                       1790, 2030, 2220, 2380, 2610, 2850, 3040};

int rung_rating(int rung) {
    assert(rung >= RUNG_LOWEST);
    return RATINGS[(rung < RUNG_HARD ? rung : RUNG_HARD) - RUNG_LOWEST];
}

int rung_nearest(double rating) {
    int nearest = RUNG_LOWEST;
    for (int rung = RUNG_LOWEST; rung <= RUNG_HARD; rung++)
        if (fabs(rung_rating(rung) - rating) < fabs(rung_rating(nearest) - rating))
            nearest = rung;
    return nearest;
}
