/* How the weaker rungs go wrong. Like a learner, they look at a few moves, mostly near the last
 * one, and play the best of those: so they are slow and local, but never absurd. */
#pragma once

#include "base/random.h"
#include "player/rung.h"
#include "search/search.h"

/* Takes candidates that are best first, and moves those that this rung notices to the front. */
void attention_reorder(const Game *game, Colour colour, Rung rung, Random *random,
                       Candidate *candidates, int count);
