/* Against an opponent who answers every move at its image through the centre of the board. */
#pragma once

#include "base/random.h"
#include "rules/game.h"

/* The first move of a short way to a position that cannot be copied; NO_POINT if the opponent is
 * not copying, or no safe way is found. */
Point mirror_break(const Game *game, Colour colour, Random *random);
