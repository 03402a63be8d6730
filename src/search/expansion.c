#include "search/expansion.h"

#include <math.h>

void priors_from_policy(Priors *priors, const Evaluation *evaluation, const Position *position,
                        float temperature) {
    const float floor = 1e-9f; /* so that a legal move's prior is never 0 */
    int size = position->board.size;
    float top = evaluation->pass_logit, sharpness = 1 / temperature;
    bool legal[MAX_POINTS];
    for (int point = 0; point < size * size; point++) {
        legal[point] = position_is_legal(position, (Point)point);
        if (legal[point] && evaluation->logits[point] > top)
            top = evaluation->logits[point];
    }
    priors->pass = expf((evaluation->pass_logit - top) * sharpness) + floor;
    for (int point = 0; point < size * size; point++)
        priors->point[point] =
            legal[point] ? expf((evaluation->logits[point] - top) * sharpness) + floor : 0;
    priors_normalise(priors, size);
}

void priors_normalise(Priors *priors, int size) {
    float total = priors->pass;
    for (int point = 0; point < size * size; point++)
        total += priors->point[point];
    priors->pass /= total;
    for (int point = 0; point < size * size; point++)
        priors->point[point] /= total;
}

void priors_restrict(Priors *priors, const Restriction *restriction, const Position *position) {
    bool has_move = false;
    for (int point = 0; point < board_points(&position->board); point++) {
        if (restriction_bars(restriction, position->to_move, (Point)point, position->depth))
            priors->point[point] = 0;
        has_move |= priors->point[point] > 0;
    }
    if (has_move && restriction_bars(restriction, position->to_move, PASS, position->depth))
        priors->pass = 0;
    priors_normalise(priors, position->board.size);
}

/* Moves the choice at `index` up to its place in the order. */
static void sift(Choice *choices, int index) {
    Choice choice = choices[index];
    for (; index > 0 && choices[index - 1].prior < choice.prior; index--)
        choices[index] = choices[index - 1];
    choices[index] = choice;
}

static Choice choice_of(Point point, float prior) {
    return (Choice){point, (uint16_t)(1 + prior * (PRIOR_UNIT - 1))};
}

void expansion_init(Expansion *expansion, Estimate estimate, const Priors *priors, int size) {
    Choice *choices = expansion->choices;
    int count = 0;
    for (int point = 0; point < size * size; point++) {
        if (priors->point[point] == 0)
            continue;
        /* The last place is scratch until the pass takes it. */
        choices[count] = choice_of(point, priors->point[point]);
        sift(choices, count);
        count += count < KEPT_MOVES - 1;
    }
    choices[count] = choice_of(PASS, priors->pass);
    sift(choices, count);
    expansion->count = count + (priors->pass > 0);
    expansion->estimate = estimate;
}

Estimate estimate_exact(float margin) {
    return (Estimate){(float)(1 + (margin > 0) - (margin < 0)) / 2, margin};
}

void expansion_allow_for_end(Expansion *expansion, float margin) {
    Estimate *estimate = &expansion->estimate, end = estimate_exact(margin);
    if (end.win <= estimate->win && end.lead <= estimate->lead)
        return;
    *estimate = (Estimate){fmaxf(estimate->win, end.win), fmaxf(estimate->lead, end.lead)};
    int pass = 0;
    while (expansion->choices[pass].point != PASS)
        pass++;
    if (expansion->choices[pass].prior < PRIOR_UNIT / 2)
        expansion->choices[pass].prior = PRIOR_UNIT / 2;
    sift(expansion->choices, pass);
}
