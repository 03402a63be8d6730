/* Inside the coach: two futures of one position, compared to see what hangs on a move. */
#pragma once

#include "coach/reason.h"

/* What the network expects after a move, for the side that made it. */
typedef struct {
    Position position;
    Point ko;
    float ownership[MAX_POINTS];
    float lead;
    Point reply; /* the opponent's likeliest */
} Outlook;

/* A move beside its alternative, with the weightiest reason found so far. */
typedef struct {
    Evaluator *evaluator;
    float shown_komi;
    const Board *before;
    Colour colour;
    Point move;
    Outlook with, without;
    Board living, living_after; /* around the move, less the stones that are dead either way */
    Reason reason;
    float weight;
} Comparison;

/* An alternative of PASS stands for playing elsewhere. `before` must outlive the comparison. */
void comparison_start(Comparison *comparison, Evaluator *evaluator, const Position *before,
                      Point move, Point alternative);

/* What follows if the opponent ignores the move. It is for the mover, and so is its `reply`. */
void comparison_follow_up(const Comparison *comparison, Outlook *ignored);

/* The points that the move gains over its alternative. */
float comparison_gain(const Comparison *comparison);

/* A reason about the chain of `stone`, to which more chains and points may be added. */
Reason reason_about(ReasonCode code, const Board *board, Point stone);
void reason_add_chain(Reason *reason, const Board *board, Point stone);
void reason_add_point(Reason *reason, Point point);

/* Means over the reason's marked points: the mover's share of them (-1 to 1) in one outlook, and
 * how much the move adds to that share (-2 to 2). */
float share_of(const Outlook *outlook, const Reason *reason);
float swing_of(const Comparison *comparison, const Reason *reason);

static inline float swing_at(const Comparison *comparison, Point point) {
    return comparison->with.ownership[point] - comparison->without.ownership[point];
}

/* Keeps `reason` if it weighs more than all before it. Weights are roughly points at stake. */
void comparison_offer(Comparison *comparison, const Reason *reason, float weight);

/* A swing above this means that the fate of stones hangs on the move. */
#define DECISIVE_SWING 0.6f
