/* The computer's manners at the end of a game. Under area counting a pointless move costs nothing,
 * so search alone would fill its own territory and throw stones into the opponent's for ever. */
#pragma once

#include "judge/ending.h"
#include "search/search.h"

/* The first of `candidates` that takes an open point or helps to capture dead stones, and does no
 * harm; or the very first, if the search shows that it gains more; or PASS. `ending` has been read
 * for `colour`. */
Point closing_choose(Search *search, Evaluator *evaluator, const Game *game, Colour colour,
                     const Ending *ending, const Candidate *candidates, int count);
