#include "coach/merit.h"

#include <math.h>

/* Stones are not what a move is about if their part in its worth is smaller than this. */
static const float LEAST_PART = 0.08f;

Reason merit_of(Evaluator *evaluator, const Position *position, Point move) {
    if (move == PASS)
        return (Reason){.code = REASON_PASS, .at = PASS};
    Comparison comparison;
    comparison_start(&comparison, evaluator, position, move, PASS);
    float gain = fmaxf(comparison.with.lead - comparison.without.lead, 0);
    int count = (int)lroundf(gain);
    comparison.reason = (Reason){count > 0 ? REASON_GAINS : REASON_GAINS_LITTLE, move, count};
    comparison.weight = LEAST_PART * gain;
    offer_tactics(&comparison);
    offer_shapes(&comparison);
    comparison.reason.points = gain;
    return comparison.reason;
}

Reason reason_for_move(Evaluator *evaluator, const Game *game, Colour colour, Point move) {
    Position position;
    position_init(&position, game, colour);
    return merit_of(evaluator, &position, move);
}
