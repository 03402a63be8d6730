#include "review/wording.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "sgf/info.h"

Sentence sentence_of(const char *start, const char *end, double count) {
    Sentence sentence = {.count = count};
    snprintf(sentence.key, sizeof sentence.key, "%s%s", start, end);
    return sentence;
}

static void add(Passage *passage, Sentence sentence) {
    passage->at[passage->count++] = sentence;
}

/* With the points' names as its {name}. */
static Sentence naming(Sentence sentence, const char *name, const Point *points, int count,
                       int size) {
    sentence.name = name;
    for (int i = 0; i < count; i++) {
        size_t used = strlen(sentence.value);
        snprintf(sentence.value + used, sizeof sentence.value - used, "%s%s", i > 0 ? ", " : "",
                 point_name(size, points[i]).text);
    }
    return sentence;
}

/* A line that begins with a pass ends there, and has a sentence of its own. */
static Sentence of_moves(const char *key, const char *name, const Point *points, int count,
                         int size) {
    return points[0] == PASS ? sentence_of(key, ".pass", 0)
                             : naming(sentence_of(key, "", 0), name, points, count, size);
}

static Sentence of_reason(const Reason *reason, int size) {
    return naming(sentence_of("reasons.reason.", reason_name(reason->code), reason->count), "at",
                  &reason->at, 1, size);
}

static double in_tenths(float points) {
    return round(10 * (double)points) / 10;
}

Passage wording_caveats(const SgfNode *root) {
    SgfInfo info;
    sgf_info(root, &info);
    Passage passage = {0};
    if (review_is_rough(info.rules.size))
        add(&passage, sentence_of("review.rough", "", 0));
    Caveats caveats = review_caveats(root);
    for (int i = 0; i < caveats.count; i++)
        add(&passage, sentence_of("review.caveat.", caveats.names[i], REVIEW_MAX_MOVES));
    return passage;
}

Sentence wording_lead(float lead) {
    double shown = in_tenths(lead);
    const char *side = shown == 0 ? "even" : colour_name(shown > 0 ? BLACK : WHITE);
    return sentence_of("review.lead.", side, fabs(shown));
}

Passage wording_grade(const ReviewStep *step) {
    Passage passage = {0};
    if (step->grade == GRADE_NONE)
        return passage;
    add(&passage, sentence_of("review.grade.", grade_name(step->grade), 0));
    if (step->loss > 0)
        add(&passage, sentence_of("review.lost", "", in_tenths(step->loss)));
    return passage;
}

Passage wording_better(const ReviewStep *step, int size) {
    Passage passage = {0};
    if (step->better.length > 0)
        add(&passage, of_moves("review.better", "point", step->better.at, 1, size));
    return passage;
}

Passage wording_fault(const ReviewStep *step, int size) {
    Passage passage = {0};
    if (step->explained && !(step->fault.code == REASON_LOSES && step->has_merit))
        add(&passage, of_reason(&step->fault, size));
    return passage;
}

Passage wording_better_line(const ReviewStep *step, int size) {
    const Line *line = &step->better;
    Passage passage = wording_better(step, size);
    if (step->has_merit)
        add(&passage, of_reason(&step->merit, size));
    if (line->length > 1)
        add(&passage, naming(sentence_of("review.then", "", 0), "line", line->at + 1,
                             line->length - 1, size));
    return passage;
}

Passage wording_lesson(const ReviewStep *step, int size) {
    Passage passage = wording_fault(step, size), better = wording_better(step, size);
    bool tells_fault = passage.count > 0;
    if (better.count > 0)
        add(&passage, better.at[0]);
    if (step->has_merit && !tells_fault)
        add(&passage, of_reason(&step->merit, size));
    return passage;
}

Passage wording_best_line(const ReviewStep *step, int size) {
    Passage passage = {0};
    if (step->best.length > 0)
        add(&passage, of_moves("review.bestLine", "line", step->best.at, step->best.length, size));
    return passage;
}
