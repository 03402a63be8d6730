#include "net/komi.h"

#include <math.h>

#include "net/family.h"

/* As in training: the mean komi, and the largest, as a share of the board. */
static const float USUAL_KOMI = 6.5f, LARGEST_KOMI = 0.6f;

/* A lead of up to this many points for each line of the board is a close game. */
static const float CLOSE = 0.7f;

/* On 19x19, of which the network saw little, an advantage on an open board is larger than it says:
 * by this many times its figure under the usual komi, and under a fair one. */
static const float SHORTFALL_USUAL = 2.5f, SHORTFALL_FAIR = 0.75f;

/* The points that change the odds e-fold: shares of the board, and of its undecided part. */
static const float SPREAD = 0.035f, UNDECIDED_SPREAD = 0.04f;

/* With fewer undecided than this, a game may have no move left. */
static const float FEW_POINTS = 4;

static float undecided_points(const Evaluation *evaluation, const Board *board) {
    float undecided = 0;
    for (int point = 0; point < board_points(board); point++)
        undecided += 1 - fabsf(evaluation->ownership[point]);
    return undecided;
}

/* Black's area less White's, in the end. */
static float area_lead(const Evaluation *evaluation, const Position *position, float shown,
                       float shortfall_on_19x19) {
    const Board *board = &position->board;
    float area = (float)colour_sign(position->to_move) * evaluation->lead + shown;
    float beyond_nine = fmaxf((float)(board->size - 9) / (MAX_SIZE - 9), 0);
    float open = undecided_points(evaluation, board) / (float)board_points(board);
    return area +
           (area - USUAL_KOMI) * shortfall_on_19x19 * beyond_nine * sqrtf(beyond_nine) * open;
}

/* Where prisoners count, the komi has paid for the stones played so far. Of those to come, the side
 * to move will play the odd one in every other game. */
static float last_stone(const Evaluation *evaluation, const Position *position) {
    float unfinished = fminf(undecided_points(evaluation, &position->board) / FEW_POINTS, 1);
    return (float)colour_sign(position->to_move) * unfinished / 2;
}

/* The network counts by area. Where stones do not count, this much of Black's area lead is lost:
 * the surplus of its stones that are expected to live. Both sides will add about as many more. */
static float uncounted_stones(const Evaluation *evaluation, const Position *position) {
    const Board *board = &position->board;
    if (rules_count_stones(&position->rules))
        return 0;
    if (rules_count_prisoners(&position->rules))
        return position->stones_cost ? last_stone(evaluation, position) : 0;
    float surplus = 0;
    for (int point = 0; point < board_points(board); point++) {
        float sign = (float)colour_sign(board->stone[point]);
        float blacks = (float)colour_sign(position->to_move) * evaluation->ownership[point];
        surplus += sign * (1 + sign * blacks) / 2;
    }
    return surplus;
}

static void run(Evaluator *evaluator, const Position *position, float shown, int symmetry,
                Evaluation *evaluation) {
    evaluator_face(evaluator, position->board.size, symmetry);
    evaluator->net->family->run(evaluator, position, shown, evaluation);
}

float komi_to_show_at_lead(const Position *position, float lead) {
    float close = CLOSE * (float)position->board.size;
    float largest = LARGEST_KOMI * (float)board_points(&position->board) + USUAL_KOMI;
    float excess = copysignf(fmaxf(fabsf(lead) - close, 0), lead);
    float shown = position->komi + (float)colour_sign(position->to_move) * excess;
    return fminf(fmaxf(shown, -largest), largest);
}

float komi_to_show(Evaluator *evaluator, const Position *position) {
    if (evaluator_traits(evaluator)->is_calibrated)
        return position->komi;
    Evaluation evaluation;
    run(evaluator, position, USUAL_KOMI, 0, &evaluation);
    float black_lead =
        area_lead(&evaluation, position, USUAL_KOMI, SHORTFALL_USUAL) - position->komi;
    return komi_to_show_at_lead(position, (float)colour_sign(position->to_move) * black_lead);
}

void evaluator_run_showing(Evaluator *evaluator, const Position *position, float shown,
                           int symmetry, Evaluation *evaluation) {
    run(evaluator, position, shown, symmetry, evaluation);
    float sign = (float)colour_sign(position->to_move);
    const NetTraits *traits = evaluator_traits(evaluator);
    bool counts_right = traits->knows_territory && position->stones_cost;
    float owed = position->komi + (counts_right ? 0 : uncounted_stones(evaluation, position));
    float hidden = sign * (shown - owed);
    float shortfall = traits->is_calibrated ? 0 : SHORTFALL_FAIR;
    if (hidden == 0 && (position->board.size <= 9 || shortfall == 0))
        return;
    evaluation->lead = sign * (area_lead(evaluation, position, shown, shortfall) - owed);

    const float certain = 1e-6f, surest = 60;
    float spread = SPREAD * (float)board_points(&position->board) +
                   UNDECIDED_SPREAD * undecided_points(evaluation, &position->board);
    float odds = (evaluation->win + certain) / (1 - evaluation->win + certain);
    odds *= expf(fminf(hidden / spread, surest));
    evaluation->win = odds / (1 + odds);
}
