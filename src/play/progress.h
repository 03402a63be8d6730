/* The adaptive opponent, which follows the player up and down the ladder. */
#pragma once

#include "judge/ending.h"
#include "player/level.h"

/* Where the adaptive opponent stands. The page keeps it from game to game. */
typedef struct {
    int rung;
    int streak; /* the player's wins in a row (positive) or losses (negative) on this rung */
} Progress;

enum { WINS_TO_CLIMB = 2, LOSSES_TO_DROP = 2 };

/* Where a newcomer begins. */
Progress progress_start(void);

/* Whether a game that is over says something of the player's level. It does not if the handicap
 * or the komi favoured its winner; nor does a draw, or Capture Go. */
bool game_shows_level(const Game *game);

/* Whether so much is still open that "finish it for me" would show the computer's level instead. */
bool is_early_to_hand_over(const Game *game, const Ending *ending);

/* After a game that shows the player's level. */
Progress progress_after(Progress progress, bool player_won);
