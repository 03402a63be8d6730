/* When the computer gives up a lost game. */
#pragma once

#include "player/player.h"

/* Against a person each comes at most once in a game, and in this order. */
typedef enum {
    CONCESSION_NONE,
    CONCESSION_OFFER,       /* it moves, and offers to resign; playing on declines */
    CONCESSION_RESIGNATION, /* in place of its move; the person may still play on to a count */
} Concession;

/* Whether the computer, about to play `decision`, has lost beyond doubt. Never in the opening. */
bool is_lost_game(const Game *game, const Decision *decision);

/* What goes with `decision`, if `made` is the most that it has conceded so far. */
Concession concession_due(const Game *game, const Decision *decision, Concession made);
