/* How strong the computer's rungs are, on the scale of every rating here. */
#pragma once

#include "player/level.h"

/* No player's rating falls below this. */
enum { LEAST_RATING = 100 };

/* A rung above the top, saved by a release with a longer ladder, counts as the top. */
int rung_within_ladder(int rung);

/* In an even game on 9x9. */
int rung_rating(int rung);

/* The rung whose rating is nearest. */
int rung_nearest(double rating);
