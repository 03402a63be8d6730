/* Reviews in the worker, for web/src/review/jobs.ts. There are two, so that the game's can be put
 * aside for a look at a variation, and go on afterwards. */
#include "review/report.h"
#include "sgf/parse.h"
#include "wasm/bridge.h"
#include "wasm/engine.h"

typedef struct {
    SgfRecord record;
    Review *review;
} Desk;

static Desk desks[2]; /* by whether the review is of a variation */

WASM_EXPORT(review_grades, void) {
    write_object_start(reply(), NULL);
    for (Grade grade = GRADE_INACCURACY; grade < GRADES; grade++)
        write_number(reply(), grade_name(grade), grade_threshold(grade), 1);
    write_object_end(reply());
}

WASM_EXPORT(review_start, bool variation, const char *text, size_t length) {
    Desk *desk = &desks[variation];
    review_free(desk->review);
    sgf_free(&desk->record);
    desk->review = NULL;
    SgfProblems problems = {0};
    if (sgf_parse(text, length, &desk->record, &problems))
        desk->review =
            review_new(desk->record.first_game, (ReviewSettings){.last_only = variation});
    if (!desk->review)
        reply_failure("out of memory");
}

/* Answers with the visits that are wanted; nothing once the review is done. */
WASM_EXPORT(review_turn, bool variation) {
    Review *review = desks[variation].review;
    if (!review_is_done(review))
        write_int(reply(), NULL, review_turn(review, engine_search()));
}

WASM_EXPORT(review_visit, void) {
    search_run(engine_search(), engine_evaluator(), 1, NULL);
}

WASM_EXPORT(review_absorb, bool variation) {
    Review *review = desks[variation].review;
    int number = review_absorb(review, engine_search(), engine_evaluator());
    write_review_step(reply(), review, number);
}

WASM_EXPORT(review_known_steps, bool variation) {
    const Review *review = desks[variation].review;
    write_array_start(reply(), NULL);
    for (int number = 0; number <= review_moves(review); number++)
        if (review_step(review, number)->known)
            write_review_step(reply(), review, number);
    write_array_end(reply());
}

WASM_EXPORT(review_summary, bool variation, Colour learner) {
    const Review *review = desks[variation].review;
    write_object_start(reply(), NULL);
    write_number(reply(), "progress", review_progress(review), 3);
    write_bool(reply(), "explained", review_is_explained(review));
    write_review_summary(reply(), review, learner);
    write_object_end(reply());
}
