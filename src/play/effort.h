/* How much the computer thinks while a person waits for its move. */
#pragma once

#include "player/player.h"

typedef struct {
    Strength strength;
    double seconds; /* 0 for a fixed amount of work, which plays alike on every device */
} Effort;

/* In place of a rung: the computer finishes the game on a person's behalf. */
enum { RUNG_FINISHING = 0 };

/* Only the top rung watches the clock. A rung above it, saved by a release with a longer ladder,
 * counts as the top. */
Effort effort_for(int rung);

/* The same without a clock, so that a seed repeats the game. */
Effort effort_repeatable(int rung);

/* For player_visits_wanted, once `visits` have taken `spent` seconds. */
int effort_visits_affordable(Effort effort, int visits, double spent);
