/* What a player most often gets wrong, over their latest games, and where to learn it. */
#pragma once

#include "coach/reason.h"

enum { WEAKNESSES = 12, MAX_NAMED_WEAKNESSES = 3, RECENT_GAMES = 20 };

typedef struct {
    const char *name;   /* ends its key "mistakes.weakness." in locales/ */
    const char *lesson; /* that teaches it */
    const char *theme;  /* of the puzzles that train it; or NULL */
} Weakness;

/* NULL for a reason that is no fault, or that has no words. */
const Weakness *weakness_of(ReasonCode fault);

typedef struct {
    const Weakness *weakness;
    int times, games;
} Habit;

/* Empty when zeroed. */
typedef struct {
    int games;
    Habit habits[WEAKNESSES];
} Habits;

/* Takes games from the latest back, and ignores those beyond RECENT_GAMES. */
void habits_add_game(Habits *habits, const ReasonCode *faults, int count);

/* The commonest first, of those that have come up in more than one game. Returns how many. */
int habits_worst(const Habits *habits, Habit worst[MAX_NAMED_WEAKNESSES]);
