/* The plainest reason wins: what the move does to liberties and shapes, then what it threatens,
 * then what it does for whole groups, and last for territory. Within a kind, the stake decides. */
#include "coach/merit.h"

#include <math.h>

/* Stones are not what a move is about if their part in its worth is smaller than this. */
static const float LEAST_PART = 0.08f;

/* Anyone can see these, so no finer point of the move is named instead. */
static bool is_obvious(ReasonCode code) {
    return code == REASON_CAPTURE || code == REASON_CAPTURE_DEAD || code == REASON_SAVE ||
           code == REASON_SAVE_BY_CAPTURE || code == REASON_DOUBLE_ATARI;
}

static bool is_unexplained(const Comparison *comparison) {
    return !reason_has_words(comparison->reason.code);
}

static void find_merit(Comparison *comparison, bool is_best) {
    offer_tactics(comparison);
    if (is_obvious(comparison->reason.code))
        return;
    offer_race(comparison);
    offer_shapes(comparison);
    if (is_unexplained(comparison))
        offer_threats(comparison);
    if (is_unexplained(comparison))
        offer_groups(comparison);
    if (is_unexplained(comparison))
        offer_sente(comparison);
    if (is_unexplained(comparison))
        offer_areas(comparison);
    if (is_unexplained(comparison))
        offer_endgame(comparison, is_best);
}

Reason merit_of(Evaluator *evaluator, const Position *position, Point move, bool is_best) {
    if (move == PASS)
        return (Reason){.code = REASON_PASS, .at = PASS};
    Comparison comparison;
    comparison_start(&comparison, evaluator, position, move, PASS);
    float gain = fmaxf(comparison_gain(&comparison), 0);
    int count = (int)lroundf(gain);
    comparison.reason = (Reason){count > 0 ? REASON_GAINS : REASON_GAINS_LITTLE, move, count};
    comparison.weight = LEAST_PART * gain;
    if (!board_is_suicide(&position->board, position->to_move, move))
        find_merit(&comparison, is_best);
    comparison.reason.points = gain;
    return comparison.reason;
}

Reason reason_for_move(Evaluator *evaluator, const Game *game, Colour colour, Point move) {
    Position position;
    position_init(&position, game, colour);
    return merit_of(evaluator, &position, move, false);
}

Reason reason_for_best_move(Evaluator *evaluator, const Game *game, Colour colour, Point move) {
    Position position;
    position_init(&position, game, colour);
    return merit_of(evaluator, &position, move, true);
}
