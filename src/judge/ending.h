/* What is left to do before the count, and what a pass would give up. The all-clear, the warning
 * before a pass, the hint and the computer's own passes all rest on this one judgement. */
#pragma once

#include "judge/status.h"

typedef struct {
    Status status;         /* status.dead holds the dead stones of both colours */
    bool open[MAX_POINTS]; /* empty points at which something is still to be won or saved */
    int open_count;
    int dead_count[COLOURS]; /* stones, by their Colour */
    bool settled;            /* neither side can gain; dead stones may still wait to be captured */
    bool pass_is_safe; /* the passer has no open point to take, and no dead stone to capture */
    Point move;        /* what the passer should play instead; PASS if that is safe */
    bool is_urgent;    /* reading found `move`, in a game that looks finished */
    int cost;          /* points that the passer gives up, at worst */
    bool costs_game;   /* and with them a game that the passer would have won */
    Colour winner_now, winner_if_finished; /* EMPTY for a draw */
} Ending;

/* Whether a position is worth reading unasked: someone has passed, or the board has filled. */
bool ending_may_be_near(const Game *game);

/* Reads the position for `passer`. Costs about 20 evaluations, and some 30 to 100 more if it looks
 * finished. */
void ending_read(Evaluator *evaluator, const Game *game, Colour passer, Ending *ending);

/* Whether `point` is a liberty of a dead chain that `colour` must capture before the count. */
bool ending_besieges(const Ending *ending, const Game *game, Colour colour, Point point);
