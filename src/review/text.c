/* A review as text for a terminal. The key moments come last, where they stay in view. */
#include "base/utf8.h"
#include "review/phrases.h"
#include "sgf/info.h"

/* Where the columns of a move's line begin, in characters. */
enum { POINT_COLUMN = 14, LEAD_COLUMN = 20, GRADE_COLUMN = 36 };

/* Fills the last line of `out` with spaces up to `column`. */
static void pad_to(Buffer *out, int column) {
    int width = 0;
    for (size_t i = out->length; i > 0 && out->bytes[i - 1] != '\n'; i--)
        width += (out->bytes[i - 1] & 0xC0) != 0x80;
    buffer_printf(out, "%*s", width < column ? column - width : 1, "");
}

static void say_colour(const Telling *telling, Buffer *out, Colour colour) {
    say(telling, out, "game.", colour_name(colour), 0);
}

static void tell_heading(const Telling *telling, Buffer *out) {
    SgfInfo info;
    sgf_info(review_root(telling->review), &info);
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        if (!info.player[colour][0])
            continue;
        say_colour(telling, out, colour);
        buffer_append_text(out, ": ");
        utf8_append_printable(out, info.player[colour]);
        buffer_append_char(out, '\n');
    }
    buffer_printf(out, "%dx%d", info.rules.size, info.rules.size);
    if (!rules_is_capture_go(&info.rules)) {
        buffer_append_text(out, ", ");
        say(telling, out, "review.komi", "", info.rules.komi_halves / 2.0);
    }
    if (info.outcome.reason != END_NONE) {
        buffer_append_text(out, ", ");
        utf8_append_printable(out, info.result);
    }
    buffer_append_char(out, '\n');
    say_caveats(telling, out);
}

static void tell_step(const Telling *telling, Buffer *out, int number) {
    const ReviewStep *step = review_step(telling->review, number);
    int size = review_size(telling->review);
    buffer_printf(out, "%4d  ", number);
    if (number == 0) {
        say(telling, out, "review.start", "", 0);
    } else {
        say_colour(telling, out, step->move.colour);
        pad_to(out, POINT_COLUMN);
        if (step->move.point == PASS)
            say(telling, out, "game.pass", "", 0);
        else
            buffer_append_text(out, point_name(size, step->move.point).text);
    }
    pad_to(out, LEAD_COLUMN);
    say_sentence(telling, out, wording_lead(step->lead));
    if (step->better.length > 0) {
        pad_to(out, GRADE_COLUMN);
        say_passage(telling, out, wording_grade(step), ", ");
        buffer_append_text(out, ". ");
        say_passage(telling, out, wording_better(step, size), " ");
    }
    buffer_append_char(out, '\n');
}

static void tell_tally(const Telling *telling, Buffer *out, Colour colour) {
    Tally tally = review_tally(telling->review, colour);
    say_colour(telling, out, colour);
    for (Grade grade = GRADE_BEST; grade < GRADES; grade++) {
        buffer_append_text(out, grade == GRADE_BEST ? ": " : ", ");
        say(telling, out, "review.grade.", grade_name(grade), 0);
        buffer_printf(out, " %d", tally.moves[grade]);
    }
    buffer_append_text(out, ". ");
    say(telling, out, "review.meanLoss", "", tally.mean_loss);
    buffer_append_char(out, '\n');
}

static void tell_moments(const Telling *telling, Buffer *out) {
    Moments moments = review_moments(telling->review, telling->learner);
    say(telling, out, moments.count > 0 ? "review.moments" : "review.moments.none", "", 0);
    buffer_append_char(out, '\n');
    for (int i = 0; i < moments.count; i++) {
        const ReviewStep *step = review_step(telling->review, moments.numbers[i]);
        tell_step(telling, out, moments.numbers[i]);
        buffer_append_text(out, "      ");
        say_lesson(telling, out, step, "\n      ");
        buffer_append_char(out, '\n');
    }
}

void tell_review(const Telling *telling, Buffer *out) {
    tell_heading(telling, out);
    buffer_append_char(out, '\n');
    for (int number = 0; number <= review_moves(telling->review); number++)
        tell_step(telling, out, number);
    buffer_append_char(out, '\n');
    tell_tally(telling, out, BLACK);
    tell_tally(telling, out, WHITE);
    buffer_append_char(out, '\n');
    tell_moments(telling, out);
}
