/* An exact solver for a fight within a zone. It tries every move, and allocates nothing.
 *
 * It asks whether one side, the prover, can force a goal. The other side may pass, and play that
 * goes round in circles reaches no goal. Ko threats lie outside the zone, so one side is taken to
 * have them all: a result that holds whoever that is owes nothing to ko. */
#pragma once

#include "tactics/zone.h"

/* The most positions that one question may take, whatever the budget. */
enum { SOLVER_NODES = 12000 };

typedef enum {
    GOAL_CAPTURE, /* the target */
    GOAL_SECURE,  /* make the target pass-alive, or join it to a wall; seki is not enough */
    GOAL_POINTS,  /* end at least `margin` ahead, by area within the zone */
} Goal;

typedef struct {
    Goal goal;
    Colour prover, to_move;
    Point target; /* a stone in play, unless the goal is points */
    int margin;
    Point ko;             /* what the side to move may not retake at once; or NO_POINT */
    bool prover_wins_kos; /* the winner of kos may retake at once */
} Question;

typedef enum { ANSWER_UNKNOWN, ANSWER_YES, ANSWER_NO } Answer;

/* Takes the positions that it reads from `budget`; unknown if they run out. */
Answer solve(const Board *board, const Zone *zone, const Question *question, int *budget);
