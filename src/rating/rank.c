#include "rating/rank.h"

#include <math.h>

#include "base/text.h"
#include "rating/rungs.h"

/* Steps count from 1 dan, so 1 kyu is -1 and 4 dan is 3. docs/rating.md has the sources. */
static const struct {
    double rating, step;
} ANCHORS[] = {
    {LEAST_RATING, -30}, /* one who has just learnt the rules */
    {1350, -7},          /* GNU Go */
    {2790, 3},           /* KataGo's b6c96 */
    {3200, 6},           /* KataGo's b10c128 */
};

int rank_of(double rating) {
    int above = 1;
    while (above < COUNT_OF(ANCHORS) - 1 && rating > ANCHORS[above].rating)
        above++;
    double share =
        (rating - ANCHORS[above - 1].rating) / (ANCHORS[above].rating - ANCHORS[above - 1].rating);
    double span = ANCHORS[above].step - ANCHORS[above - 1].step;
    int step = (int)rint(ANCHORS[above - 1].step + span * fmin(1, fmax(0, share)));
    return step < 0 ? step : step + 1;
}
