/* The computer's strengths: a ladder of rungs, three of which are the named levels. */
#pragma once

#include "rules/point.h"

enum { RUNG_LOWEST = 1, RUNG_EASY = 2, RUNG_MEDIUM = 6, RUNG_HARD = 15 };

/* "easy", "medium" and "hard", ended by NULL. */
extern const char *const LEVEL_NAMES[];

/* The rung for a level's name or for a rung's number; 0 for anything else. */
int rung_parse(const char *text);

/* Where the adaptive opponent stands. The page keeps it from game to game. */
typedef struct {
    int rung;
    int streak; /* the player's wins in a row (positive) or losses (negative) on this rung */
} Progress;

enum { WINS_TO_CLIMB = 2, LOSSES_TO_DROP = 2 };

/* Where a newcomer begins. */
Progress progress_start(void);

/* After a game that was not drawn. */
Progress progress_after(Progress progress, bool player_won);
