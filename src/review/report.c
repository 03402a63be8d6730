#include "review/report.h"

#include "review/caveats.h"
#include "sgf/info.h"

typedef struct {
    JsonWriter *json;
    int size;
} Report;

static void write_point(const Report *report, const char *key, Point point) {
    write_string(report->json, key, point_name(report->size, point).text);
}

static void write_line(const Report *report, const char *key, const Line *line) {
    write_array_start(report->json, key);
    for (int i = 0; i < line->length; i++)
        write_point(report, NULL, line->at[i]);
    write_array_end(report->json);
}

static void write_reason(const Report *report, const char *key, const Reason *reason) {
    JsonWriter *json = report->json;
    write_object_start(json, key);
    write_string(json, "code", reason_name(reason->code));
    write_point(report, "at", reason->at);
    write_int(json, "count", reason->count);
    write_object_end(json);
}

static void write_judged_move(const Report *report, const ReviewStep *step) {
    JsonWriter *json = report->json;
    write_string(json, "colour", colour_name(step->move.colour));
    write_point(report, "point", step->move.point);
    if (step->grade == GRADE_NONE)
        return;
    write_string(json, "grade", grade_name(step->grade));
    write_number(json, "loss", step->loss, 1);
    if (step->better.length > 0)
        write_line(report, "better", &step->better);
    if (step->explained)
        write_reason(report, "fault", &step->fault);
    if (step->has_merit)
        write_reason(report, "merit", &step->merit);
}

static void write_step(JsonWriter *json, const Review *review, int number) {
    Report report = {json, review_size(review)};
    const ReviewStep *step = review_step(review, number);
    write_object_start(json, NULL);
    write_int(json, "number", number);
    if (step->move.colour != EMPTY)
        write_judged_move(&report, step);
    write_number(json, "lead", step->lead, 1);
    write_line(&report, "best", &step->best);
    write_object_end(json);
}

static void write_summary(JsonWriter *json, const Review *review, Colour learner) {
    Moments moments = review_moments(review, learner);
    write_array_start(json, "moments");
    for (int i = 0; i < moments.count; i++)
        write_int(json, NULL, moments.numbers[i]);
    write_array_end(json);
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        Tally tally = review_tally(review, colour);
        write_object_start(json, colour_name(colour));
        for (Grade grade = GRADE_BEST; grade < GRADES; grade++)
            write_int(json, grade_name(grade), tally.moves[grade]);
        write_number(json, "mean_loss", tally.mean_loss, 1);
        write_object_end(json);
    }
}

static void write_caveats(JsonWriter *json, const char *key, const SgfNode *root) {
    Caveats caveats = review_caveats(root);
    write_array_start(json, key);
    for (int i = 0; i < caveats.count; i++)
        write_string(json, NULL, caveats.names[i]);
    write_array_end(json);
}

void write_review(JsonWriter *json, const Review *review, Colour learner) {
    SgfInfo info;
    sgf_info(review_root(review), &info);
    write_object_start(json, "players");
    for (Colour colour = BLACK; colour <= WHITE; colour++)
        write_string(json, colour_name(colour), info.player[colour]);
    write_object_end(json);
    write_int(json, "size", info.rules.size);
    write_number(json, "komi", info.rules.komi_halves / 2.0, 1);
    write_int(json, "handicap", info.rules.handicap);
    write_string(json, "result", info.result);
    write_caveats(json, "caveats", review_root(review));
    write_bool(json, "rough", review_is_rough(info.rules.size));
    write_summary(json, review, learner);
    write_array_start(json, "steps");
    for (int number = 0; number <= review_moves(review); number++)
        write_step(json, review, number);
    write_array_end(json);
}
