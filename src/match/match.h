/* Plays a match. A is Black in the odd-numbered games. */
#pragma once

#include "match/results.h"

/* Fills a zeroed `match`; on failure it holds the games played so far. The caller has called
 * interrupts_catch, and frees `games`. */
bool match_play(const MatchSettings *settings, Match *match, Error *error);
