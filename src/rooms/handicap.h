/* The head start that a room suggests, as a Pairing's `odds`. */
#pragma once

#include "rooms/standings.h"

/* The odds that `a` should give `b`; negative if it is the other way round. 0 if the room gives
 * no handicaps. */
int suggested_odds(const Room *room, const Standing *a, const Standing *b);

/* With no odds, the rules stay as the host set them. */
Rules rules_at_odds(const Rules *rules, int odds);
