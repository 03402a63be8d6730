/* What is left to do before the count, and what a pass would give up. */
#pragma once

#include "judge/status.h"

typedef struct {
    Status status;         /* status.dead holds the dead stones of both colours */
    bool open[MAX_POINTS]; /* empty points still to be won: open borders and untaken points */
    int open_count;
    int dead_count[COLOURS]; /* stones, by their Colour */
    bool settled;            /* nothing is open; dead stones may still wait to be captured */
    bool pass_is_safe; /* the passer has no open point to take, and no dead stone to capture */
    int cost;          /* points that the passer gives up if the opponent passes too */
    bool costs_game;   /* and with them a game that the passer would have won */
    Colour winner_now, winner_if_finished; /* EMPTY for a draw */
} Ending;

/* Whether a position is worth reading unasked: someone has passed, or the board has filled. */
bool ending_may_be_near(const Game *game);

/* Reads the position for `passer`. Costs a few dozen evaluations. */
void ending_read(Evaluator *evaluator, const Game *game, Colour passer, Ending *ending);
