#include "review/phrases.h"

#include <math.h>
#include <stdio.h>

#include "review/report.h"

typedef struct {
    char text[64];
} Key;

static Key key_of(const char *start, const char *end) {
    Key key;
    snprintf(key.text, sizeof key.text, "%s%s", start, end);
    return key;
}

static void say_with(const Telling *telling, Buffer *out, Key key, double count, const char *name,
                     const char *value) {
    telling->voice.say(telling->voice.words, out, key.text, count, name, value);
}

void say(const Telling *telling, Buffer *out, const char *start, const char *end, double count) {
    say_with(telling, out, key_of(start, end), count, NULL, NULL);
}

void say_lead(const Telling *telling, Buffer *out, float lead) {
    double tenths = round(10 * (double)lead);
    const char *side = tenths == 0 ? "even" : colour_name(tenths > 0 ? BLACK : WHITE);
    say(telling, out, "review.lead.", side, fabs(tenths) / 10);
}

void say_grade(const Telling *telling, Buffer *out, const ReviewStep *step) {
    say(telling, out, "review.grade.", grade_name(step->grade), 0);
    if (step->loss > 0) {
        buffer_append_text(out, ", ");
        say(telling, out, "review.lost", "", round(10 * (double)step->loss) / 10);
    }
}

void say_better(const Telling *telling, Buffer *out, const ReviewStep *step) {
    PointName better = point_name(review_size(telling->review), step->better.at[0]);
    say_with(telling, out, key_of("review.better", ""), 0, "point", better.text);
}

static void say_reason(const Telling *telling, Buffer *out, const Reason *reason) {
    say_with(telling, out, key_of("reasons.reason.", reason_name(reason->code)), reason->count,
             "at", point_name(review_size(telling->review), reason->at).text);
}

void say_lesson(const Telling *telling, Buffer *out, const ReviewStep *step, const char *between) {
    say_reason(telling, out, &step->fault);
    buffer_append_text(out, between);
    say_better(telling, out, step);
    if (step->has_merit) {
        buffer_append_char(out, ' ');
        say_reason(telling, out, &step->merit);
    }
    Buffer line = {0};
    for (int i = 1; i < step->better.length; i++)
        buffer_printf(&line, "%s%s", i > 1 ? ", " : "",
                      point_name(review_size(telling->review), step->better.at[i]).text);
    if (line.length > 0) {
        buffer_append_char(out, ' ');
        say_with(telling, out, key_of("review.then", ""), 0, "line", buffer_text(&line));
    }
    buffer_free(&line);
}

void say_caveats(const Telling *telling, Buffer *out) {
    Caveats caveats = review_caveats(review_root(telling->review));
    for (int i = 0; i < caveats.count; i++) {
        say(telling, out, "review.caveat.", caveats.names[i], REVIEW_MAX_MOVES);
        buffer_append_char(out, '\n');
    }
}
