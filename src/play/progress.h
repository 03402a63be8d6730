/* The adaptive opponent, which follows the player up and down the ladder. */
#pragma once

#include "player/level.h"
#include "rules/game.h"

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

/* After such a game. */
Progress progress_after(Progress progress, bool player_won);
