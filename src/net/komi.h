/* Leads that hold in a lopsided game.
 *
 * A network that is not calibrated learnt mostly from close games, so it takes any komi for a sign
 * that the game is close, and pulls every lead towards zero. The cure is to show it a komi under
 * which the game is close, and to add the difference back. docs/network.md has the measured errors.
 */
#pragma once

#include "net/net.h"

/* The komi to show for this position and those that follow from it: the true one in a close game.
 * Costs one evaluation. */
float komi_to_show(Evaluator *evaluator, const Position *position);

/* The same for a position whose lead, for the side to move, is known. */
float komi_to_show_at_lead(const Position *position, float lead);

/* As evaluator_run, with `shown` for the komi. The lead and the chance are for the true one,
 * and for the position's own way of counting. */
void evaluator_run_showing(Evaluator *evaluator, const Position *position, float shown,
                           int symmetry, Evaluation *evaluation);
