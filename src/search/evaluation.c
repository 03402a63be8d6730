#include "search/evaluation.h"

#include <math.h>

#include "search/tuning.h"

static float policy_temperature(int size) {
    float beyond_nine = size > 9 ? (float)(size - 9) / (MAX_SIZE - 9) : 0;
    return TEMPERATURE_9X9 + (TEMPERATURE_19X19 - TEMPERATURE_9X9) * beyond_nine;
}

void priors_from_output(Priors *priors, const NetOutput *output, const bool *legal, int size) {
    const float floor = 1e-9f; /* so that a legal move's prior is never 0 */
    float top = output->pass_logit, sharpness = 1 / policy_temperature(size);
    for (int point = 0; point < size * size; point++)
        if (legal[point] && output->logits[point] > top)
            top = output->logits[point];
    priors->pass = expf((output->pass_logit - top) * sharpness) + floor;
    for (int point = 0; point < size * size; point++)
        priors->point[point] =
            legal[point] ? expf((output->logits[point] - top) * sharpness) + floor : 0;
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

void evaluation_init(Evaluation *evaluation, Estimate estimate, const Priors *priors, int size) {
    Choice *choices = evaluation->choices;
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
    evaluation->count = count + 1;
    evaluation->estimate = estimate;
}

Estimate estimate_exact(float margin) {
    return (Estimate){(float)(1 + (margin > 0) - (margin < 0)) / 2, margin};
}

void evaluation_allow_for_end(Evaluation *evaluation, float margin) {
    Estimate *estimate = &evaluation->estimate, end = estimate_exact(margin);
    if (end.win <= estimate->win && end.lead <= estimate->lead)
        return;
    *estimate = (Estimate){fmaxf(estimate->win, end.win), fmaxf(estimate->lead, end.lead)};
    int pass = 0;
    while (evaluation->choices[pass].point != PASS)
        pass++;
    if (evaluation->choices[pass].prior < PRIOR_UNIT / 2)
        evaluation->choices[pass].prior = PRIOR_UNIT / 2;
    sift(evaluation->choices, pass);
}
