/* How far a game against the computer has come, which decides what it means for the rating. */
#pragma once

#include "judge/ending.h"
#include "player/player.h"

/* Whether so much is still open that "finish it for me" would show the computer's level instead. */
bool is_early_to_hand_over(const Game *game, const Ending *ending);

/* Whether the computer, about to play `decision`, is so far ahead that to leave is to lose. */
bool is_clearly_won(const Game *game, const Decision *decision);
