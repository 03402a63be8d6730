/* A review as comments, FF[4]'s move annotations and variations in the reviewed record. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "review/phrases.h"
#include "sgf/points.h"

static void add_comment(SgfRecord *record, SgfNode *node, Buffer *text) {
    sgf_add_comment(record, text->failed ? NULL : node, buffer_text(text));
    record->failed |= text->failed;
    buffer_free(text);
}

/* V is the estimated score, positive for Black. */
static void add_value(SgfRecord *record, SgfNode *node, float lead) {
    long tenths = lroundf(10 * lead);
    char text[32];
    snprintf(text, sizeof text, "%s%ld.%ld", tenths < 0 ? "-" : "", labs(tenths) / 10,
             labs(tenths) % 10);
    if (!sgf_values(node, "V"))
        sgf_set(record, node, "V", text);
}

/* FF[4] allows one of these four in a node, so the record's own stays. */
static void add_grade(SgfRecord *record, SgfNode *node, Grade grade) {
    if (sgf_values(node, "BM") || sgf_values(node, "DO") || sgf_values(node, "IT") ||
        sgf_values(node, "TE"))
        return;
    if (grade == GRADE_INACCURACY)
        sgf_set(record, node, "DO", "");
    else
        sgf_set(record, node, "BM", grade == GRADE_BLUNDER ? "2" : "1");
}

/* Stones that are set up in the move's own node would be missing from a variation beside it. */
static void add_better_line(SgfRecord *record, SgfNode *node, int size, const ReviewStep *step) {
    if (!node->parent || sgf_values(node, "AB") || sgf_values(node, "AW") || sgf_values(node, "AE"))
        return;
    SgfNode *last = node->parent;
    Colour colour = step->move.colour;
    for (int i = 0; i < step->better.length; i++, colour = opponent(colour))
        last = sgf_add_move(record, last, size, (Move){colour, step->better.at[i]});
}

static void annotate_move(const Telling *telling, SgfRecord *record, SgfNode *node, int number) {
    const ReviewStep *step = review_step(telling->review, number);
    Buffer text = {0};
    if (step->grade != GRADE_NONE) {
        say_passage(telling, &text, wording_grade(step), ", ");
        buffer_append_text(&text, ". ");
    }
    say_sentence(telling, &text, wording_lead(step->lead));
    add_value(record, node, step->lead);
    if (step->explained) {
        buffer_append_char(&text, '\n');
        say_lesson(telling, &text, step, "\n");
        add_grade(record, node, step->grade);
        add_better_line(record, node, review_size(telling->review), step);
    }
    add_comment(record, node, &text);
}

static void annotate_root(const Telling *telling, SgfRecord *record, SgfNode *root,
                          const Moments *moments) {
    Buffer text = {0};
    say_caveats(telling, &text);
    say(telling, &text, moments->count > 0 ? "review.moments" : "review.moments.none", "", 0);
    for (int i = 0; i < moments->count; i++)
        buffer_printf(&text, "%s %d", i == 0 ? ":" : ",", moments->numbers[i]);
    add_comment(record, root, &text);
}

void annotate_record(const Telling *telling, SgfRecord *record) {
    const Review *review = telling->review;
    SgfNode *node = sgf_node(record, review_root(review)->id);
    Moments moments = review_moments(review, telling->learner);
    annotate_root(telling, record, node, &moments);
    for (int number = 0, moment = 0; number < review_moves(review); node = node->child) {
        if (sgf_move(node, review_size(review)).colour == EMPTY)
            continue;
        annotate_move(telling, record, node, ++number);
        if (moment < moments.count && moments.numbers[moment] == number) {
            sgf_set(record, node, "HO", "1");
            moment++;
        }
    }
}
