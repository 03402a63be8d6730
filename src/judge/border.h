/* Inside ending_read: the points that the network's ownership leaves open. */
#pragma once

#include "judge/gain.h"

/* Whose a point will be, or EMPTY if that is still to be decided. */
Colour destiny(const Finish *finish, Point point);

bool touches_seki(const Finish *finish, Point point);

/* Whether a point is undecided, or one at which a territory still leaks, and worth playing. */
bool is_open(const Finish *finish, Point point);
