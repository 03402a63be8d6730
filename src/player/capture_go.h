/* The computer at Capture Go, which the first capture wins. The network plays for territory and
 * gives stones away, so here it only breaks ties. */
#pragma once

#include "base/random.h"
#include "player/rung.h"
#include "search/search.h"

/* `candidates` come in the order in which this rung likes them. */
Point capture_go_choose(const Game *game, Colour colour, Rung rung, Random *random,
                        const Candidate *candidates, int count);
