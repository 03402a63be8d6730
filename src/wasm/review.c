/* The review of a record's main line. */
#include "wasm/review.h"

#include <stdlib.h>

#include "review/moments.h"
#include "sgf/parse.h"
#include "wasm/coach.h"
#include "wasm/engine.h"
#include "wasm/game.h"

struct PageReview {
    SgfRecord record;
    Review *state;
};

PageThresholds call_review_thresholds(void) {
    return (PageThresholds){.inaccuracy = grade_threshold(GRADE_INACCURACY),
                            .mistake = grade_threshold(GRADE_MISTAKE),
                            .blunder = grade_threshold(GRADE_BLUNDER)};
}

PageReview *call_review_open(Bytes line, bool last_only) {
    PageReview *review = calloc(1, sizeof *review);
    if (!review)
        return NULL;
    SgfProblems problems = {0};
    if (sgf_parse(line.at, line.count, &review->record, &problems))
        review->state =
            review_new(review->record.first_game, (ReviewSettings){.last_only = last_only});
    else
        reply_failure("there is no game to review");
    if (review->state)
        return review;
    call_free_review(review);
    return NULL;
}

void call_free_review(PageReview *review) {
    review_free(review->state);
    sgf_free(&review->record);
    free(review);
}

PageSentence page_sentence(Sentence sentence) {
    return (PageSentence){.key = reply_copy(sentence.key),
                          .count = sentence.count,
                          .name = sentence.name,
                          .value = reply_copy(sentence.value)};
}

SentenceList page_passage(Passage passage) {
    SentenceList sentences = {0};
    for (int i = 0; i < passage.count; i++)
        APPEND(sentences, page_sentence(passage.at[i]));
    return sentences;
}

static PageStepWording page_wording(const ReviewStep *step, int size) {
    return (PageStepWording){.lead = page_sentence(wording_lead(step->lead)),
                             .grade = page_passage(wording_grade(step)),
                             .lesson = page_passage(wording_lesson(step, size)),
                             .better_line = page_passage(wording_better_line(step, size)),
                             .best_line = page_passage(wording_best_line(step, size))};
}

static PageReviewStep page_step(const Review *review, int number) {
    const ReviewStep *step = review_step(review, number);
    int size = review_size(review);
    PageReviewStep page = {
        .number = number,
        .colour = step->move.colour,
        .point = {step->move.colour != EMPTY, step->move.point},
        .lead = step->lead,
        .best = page_points(step->best.at, step->best.length),
        .stamp = (uint32_t)step->hash,
        .wording = page_wording(step, size),
    };
    for (int point = 0; point < size * size; point++)
        APPEND(page.ownership, step->ownership[point] / 100.0);
    if (step->grade == GRADE_NONE)
        return page;
    page.grade = step->grade;
    page.loss = (OptionalTenths){true, step->loss};
    if (step->better.length > 0)
        page.better = (OptionalPointList){true, page_points(step->better.at, step->better.length)};
    if (step->explained)
        page.fault = (OptionalReason){true, page_reason(&step->fault, size)};
    if (step->has_merit)
        page.merit = (OptionalReason){true, page_reason(&step->merit, size)};
    return page;
}

OptionalInt call_review_turn(PageReview *review, PageEngine *engine) {
    if (review_is_done(review->state))
        return (OptionalInt){0};
    return (OptionalInt){true, review_turn(review->state, engine->search)};
}

PageReviewStep call_review_absorb(PageReview *review, PageEngine *engine) {
    int number = review_absorb(review->state, engine->search, engine->evaluator);
    return page_step(review->state, number);
}

ReviewStepList call_review_known_steps(PageReview *review) {
    ReviewStepList steps = {0};
    for (int number = 0; number <= review_moves(review->state); number++)
        if (review_step(review->state, number)->known)
            APPEND(steps, page_step(review->state, number));
    return steps;
}

static PageTally tally_of(const Review *review, Colour colour) {
    Tally tally = review_tally(review, colour);
    return (PageTally){.best = tally.moves[GRADE_BEST],
                       .good = tally.moves[GRADE_GOOD],
                       .inaccuracy = tally.moves[GRADE_INACCURACY],
                       .mistake = tally.moves[GRADE_MISTAKE],
                       .blunder = tally.moves[GRADE_BLUNDER],
                       .mean_loss = tally.mean_loss};
}

PageSummary call_review_summary(PageReview *review, Colour learner) {
    PageSummary summary = {.black = tally_of(review->state, BLACK),
                           .white = tally_of(review->state, WHITE),
                           .progress = review_progress(review->state),
                           .explained = review_is_explained(review->state)};
    Moments moments = review_moments(review->state, learner);
    for (int i = 0; i < moments.count; i++)
        APPEND(summary.moments, moments.numbers[i]);
    return summary;
}

int call_review_size(PageReview *review) {
    return review_size(review->state);
}
