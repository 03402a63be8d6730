/* The dots on a board. */
#pragma once

#include "rules/rules.h"

enum { MAX_STAR_POINTS = MAX_FIXED_HANDICAP };

/* They lie where handicap stones go. Returns how many. */
int star_points(int size, Point *points);
