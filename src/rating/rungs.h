/* How strong the computer's rungs are, on the scale of every rating here. */
#pragma once

#include "player/level.h"

/* In an even game on 9x9. A rung above the top counts as the top. */
int rung_rating(int rung);

/* The rung whose rating is nearest. */
int rung_nearest(double rating);
