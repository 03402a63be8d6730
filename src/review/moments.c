#include "review/moments.h"

#include <math.h>
#include <stdlib.h>

/* A side's next few moves after a mistake mostly belong to the same fight. */
enum { SAME_FIGHT = 4 };

/* A loss that the coach can show on the board teaches more than a bare number. */
static const float SHOWN_ON_BOARD = 2.5f;

/* Points lost in a decided game still count for this much. */
static const float DECIDED = 0.15f;

/* Mostly how far the loss moves the outcome, which it does less the larger the lead. */
static float worth_of(const Review *review, const ReviewStep *step) {
    float after = (float)colour_sign(step->move.colour) * step->lead;
    float scale = 1.5f * (float)review_size(review);
    float swing = scale * (tanhf((after + step->loss) / scale) - tanhf(after / scale));
    float worth = swing + DECIDED * step->loss;
    bool is_shown = step->fault.code != REASON_LOSES || step->has_merit;
    return is_shown ? worth * SHOWN_ON_BOARD : worth;
}

/* While both sides overlook one point, each of their moves is the same mistake again. */
static bool repeats_lesson(const Review *review, const Moments *moments, int number) {
    const ReviewStep *step = review_step(review, number);
    for (int i = 0; i < moments->count; i++) {
        const ReviewStep *chosen = review_step(review, moments->numbers[i]);
        bool same_fault = chosen->fault.code == step->fault.code &&
                          chosen->fault.code != REASON_LOSES && chosen->fault.at == step->fault.at;
        bool same_fight = chosen->move.colour == step->move.colour &&
                          abs(moments->numbers[i] - number) < SAME_FIGHT;
        if (same_fault || same_fight || chosen->better.at[0] == step->better.at[0])
            return true;
    }
    return false;
}

/* 0 if there is none. */
static int next_moment(const Review *review, Colour learner, const Moments *moments) {
    int best = 0;
    float best_worth = 0;
    for (int number = 1; number <= review_moves(review); number++) {
        const ReviewStep *step = review_step(review, number);
        if (!step->explained || (learner != EMPTY && step->move.colour != learner) ||
            repeats_lesson(review, moments, number))
            continue;
        float worth = worth_of(review, step);
        if (worth > best_worth)
            best = number, best_worth = worth;
    }
    return best;
}

Moments review_moments(const Review *review, Colour learner) {
    Moments moments = {0};
    for (int number;
         moments.count < MAX_MOMENTS && (number = next_moment(review, learner, &moments));) {
        int place = moments.count++;
        for (; place > 0 && moments.numbers[place - 1] > number; place--)
            moments.numbers[place] = moments.numbers[place - 1];
        moments.numbers[place] = number;
    }
    return moments;
}

Tally review_tally(const Review *review, Colour colour) {
    Tally tally = {0};
    int judged = 0;
    float lost = 0;
    for (int number = 1; number <= review_moves(review); number++) {
        const ReviewStep *step = review_step(review, number);
        if (step->move.colour != colour)
            continue;
        tally.moves[step->grade]++;
        judged += step->grade != GRADE_NONE;
        lost += step->loss;
    }
    tally.mean_loss = judged > 0 ? lost / (float)judged : 0;
    return tally;
}
