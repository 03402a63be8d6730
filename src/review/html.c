/* A review as a page to send. It has no scripts, and fetches nothing. */
#include "base/utf8.h"
#include "review/phrases.h"
#include "review/svg.h"
#include "sgf/info.h"
#include "sgf/points.h"
#include "sgf/replay.h"

static const char HEAD[] =
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" "
    "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
    "<style>\n"
    "body{max-width:56rem;margin:auto;padding:1rem;background:#fffdf8;color:#1e2a2a;"
    "font:1rem/1.45 system-ui,sans-serif;overflow-wrap:anywhere}\n"
    "h1,h2,h3{font-family:Georgia,serif}\n"
    "section{border-top:2px solid #0e6660;margin-top:2rem}\n"
    ".faint{color:#59625f}\n"
    "table{width:100%;max-width:28rem;border-collapse:collapse;text-align:center;font-size:.875rem}"
    "\n"
    "th,td{padding:.25rem;border-bottom:1px solid #e0d6c2}\n"
    ".moments{display:grid;grid-template-columns:repeat(auto-fill,minmax(16rem,1fr));gap:1rem}\n"
    "figure{margin:0;break-inside:avoid}\n"
    "svg{display:block;font-size:11px;text-anchor:middle}\n"
    ".board{background:#e9c47f;border-radius:6px}\n"
    ".board path{stroke:#46300f;stroke-width:.7}\n"
    ".lead{fill:#dcebe4;stroke:#0e6660;stroke-width:1.5}\n"
    ".black{fill:#1b1f20}.white{fill:#fff;stroke:#1b1f20;stroke-width:.7}.on-black{fill:#fff}\n"
    ".played{fill:none;stroke:#c9261b;stroke-width:2.5}\n"
    "</style>\n";

/* For an element's contents. */
static void add_text(Buffer *out, const char *text) {
    Buffer printable = {0};
    utf8_append_printable(&printable, text);
    for (const char *c = buffer_text(&printable); *c; c++)
        if (*c == '<' || *c == '>' || *c == '&')
            buffer_printf(out, "&#%d;", *c);
        else
            buffer_append_char(out, *c);
    out->failed |= printable.failed;
    buffer_free(&printable);
}

/* The voice that says the same as `inner`, as HTML. */
static void say_escaped(const void *inner, Buffer *out, const Sentence *sentence) {
    const Voice *voice = inner;
    Buffer said = {0};
    voice->say(voice->words, &said, sentence);
    add_text(out, buffer_text(&said));
    out->failed |= said.failed;
    buffer_free(&said);
}

static void add_element(const Telling *telling, Buffer *out, const char *tag, const char *start,
                        const char *end) {
    buffer_printf(out, "<%s>", tag);
    say(telling, out, start, end, 0);
    buffer_printf(out, "</%s>\n", tag);
}

void html_start(Voice voice, const char *language, Buffer *out) {
    Telling telling = {.voice = {say_escaped, &voice}};
    buffer_printf(out, "<!doctype html>\n<html lang=\"%.2s\">\n%s", language, HEAD);
    add_element(&telling, out, "title", "review.report", "");
    add_element(&telling, out, "h1", "review.report", "");
    add_element(&telling, out, "p", "review.report.key", "");
}

void html_end(Buffer *out) {
    buffer_append_text(out, "</html>\n");
}

static void add_heading(const Telling *telling, const char *name, Buffer *out) {
    SgfInfo info;
    sgf_info(review_root(telling->review), &info);
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        buffer_append_text(out, colour == BLACK ? "<h2>" : " &#8211; ");
        if (info.player[colour][0])
            add_text(out, info.player[colour]);
        else
            say(telling, out, "game.", colour_name(colour), 0);
    }
    buffer_printf(out, "</h2>\n<p class=\"faint\">%d&#215;%d", info.rules.size, info.rules.size);
    /* The sender's folders are none of the reader's business. */
    for (const char *c = name; *c; c++)
        name = *c == '/' || *c == '\\' ? c + 1 : name;
    const char *facts[] = {info.date, info.result, name};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        buffer_append_text(out, facts[i][0] ? " &#183; " : "");
        add_text(out, facts[i]);
    }
    buffer_append_text(out, "<br>\n");
    say_caveats(telling, out);
    buffer_append_text(out, "</p>\n");
}

static void add_tallies(const Telling *telling, Buffer *out) {
    Tally black = review_tally(telling->review, BLACK),
          white = review_tally(telling->review, WHITE);
    buffer_append_text(out, "<table><tr><td></td>");
    add_element(telling, out, "th", "game.black", "");
    add_element(telling, out, "th", "game.white", "");
    for (Grade grade = GRADE_BEST; grade < GRADES; grade++) {
        buffer_append_text(out, "</tr><tr>");
        add_element(telling, out, "th", "review.grade.", grade_name(grade));
        buffer_printf(out, "<td>%d</td><td>%d</td>", black.moves[grade], white.moves[grade]);
    }
    buffer_append_text(out, "</tr><tr>");
    add_element(telling, out, "th", "review.legend.mean", "");
    for (int side = 0; side < 2; side++) {
        buffer_append_text(out, "<td>");
        say(telling, out, "review.report.number", "", (side == 0 ? black : white).mean_loss);
        buffer_append_text(out, "</td>");
    }
    buffer_append_text(out, "</tr></table>\n");
}

/* The last node before the move of that number; the root, if that holds the move. */
static const SgfNode *node_before(const Review *review, int number) {
    const SgfNode *node = review_root(review);
    for (; node->child; node = node->child)
        if (sgf_move(node, review_size(review)).colour != EMPTY && --number == 0)
            break;
    return node->parent ? node->parent : node;
}

static bool add_moment(const Telling *telling, int number, Buffer *out) {
    const ReviewStep *step = review_step(telling->review, number);
    SgfPosition before;
    if (!sgf_replay(node_before(telling->review, number), &before, NULL))
        return false;
    buffer_append_text(out, "<figure>");
    svg_moment(&before.game.board, step, out);
    buffer_printf(out, "<figcaption><strong>%d. ", number);
    say(telling, out, "game.", colour_name(step->move.colour), 0);
    buffer_append_char(out, ' ');
    if (step->move.point == PASS)
        say(telling, out, "game.pass", "", 0);
    else
        buffer_append_text(out, point_name(before.game.board.size, step->move.point).text);
    buffer_append_text(out, ": ");
    say_passage(telling, out, wording_grade(step), ", ");
    buffer_append_text(out, "</strong><br>");
    say_lesson(telling, out, step, " ");
    buffer_append_text(out, "</figcaption></figure>\n");
    return true;
}

bool html_add_game(const Telling *plain, const char *name, Buffer *out) {
    Telling telling = {plain->review, plain->learner, {say_escaped, &plain->voice}};
    Moments moments = review_moments(telling.review, telling.learner);
    buffer_append_text(out, "<section>\n");
    add_heading(&telling, name, out);
    svg_lead_graph(telling.review, &moments, out);
    add_tallies(&telling, out);
    add_element(&telling, out, "h3", "review.moments", moments.count > 0 ? "" : ".none");
    buffer_append_text(out, "<div class=\"moments\">\n");
    for (int i = 0; i < moments.count; i++)
        if (!add_moment(&telling, moments.numbers[i], out))
            return false;
    buffer_append_text(out, "</div>\n</section>\n");
    return !out->failed;
}
