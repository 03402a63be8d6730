#include "formats/draft.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "sgf/points.h"

/* Each addition copies the comment, so without a limit a file could cost its length squared. */
enum { LONGEST_COMMENT_TO_ADD_TO = 16 << 10 };

static const double CHINESE_KOMI = 7.5;

Draft draft_begin(SgfRecord *record, SgfProblems *problems) {
    SgfNode *root = sgf_add_game(record);
    return (Draft){record, problems, root, root, .size = MAX_SIZE, .to_move = BLACK};
}

void draft_warn(const Draft *draft, const Lines *place, SgfFault fault) {
    sgf_report(draft->problems, (SgfProblem){fault, .line = place->number, .column = 1});
}

/* As the tree wants it: sound UTF-8, with \n between lines. */
static const char *clean_text(Draft *draft, Span span, Buffer *text) {
    span = span_trimmed(span);
    for (Lines lines = {.rest = span}; lines_next(&lines);) {
        buffer_append_text(text, lines.number > 1 ? "\n" : "");
        for (size_t i = 0; i < lines.line.length;) {
            uint32_t character;
            int width = utf8_decode(lines.line.at + i, lines.line.length - i, &character);
            utf8_append(text, width && character ? character : REPLACEMENT_CHARACTER);
            i += width ? width : 1;
        }
    }
    draft->record->failed |= text->failed;
    return buffer_text(text);
}

void draft_set(Draft *draft, const char *name, Span text) {
    Buffer buffer = {0};
    const char *clean = clean_text(draft, text, &buffer);
    if (clean[0])
        sgf_set(draft->record, draft->root, name, clean);
    buffer_free(&buffer);
}

void draft_set_player(Draft *draft, Colour colour, Span name, Span rank) {
    draft_set(draft, colour == BLACK ? "PB" : "PW", name);
    draft_set(draft, colour == BLACK ? "BR" : "WR", rank);
}

void draft_set_date(Draft *draft, Span text) {
    static const int MOST_DIGITS[] = {4, 2, 2};
    int parts[3] = {0};
    size_t at = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        while (at < text.length && !ascii_is_digit(text.at[at]))
            at++;
        for (int n = 0; n < MOST_DIGITS[i] && at < text.length && ascii_is_digit(text.at[at]); n++)
            parts[i] = 10 * parts[i] + (text.at[at++] - '0');
    }
    if (parts[0] < 1000 || parts[1] < 1 || parts[1] > 12 || parts[2] < 1 || parts[2] > 31)
        return;
    char date[40];
    snprintf(date, sizeof date, "%d-%02d-%02d", parts[0], parts[1], parts[2]);
    draft_set(draft, "DT", span_of(date));
}

typedef struct {
    char text[32];
} Number;

/* To two places at most. A number past any board's is written as one that sgf_repair refuses. */
static Number number_text(double value) {
    long hundredths = lround(100 * fmin(fabs(value), 999999));
    Number number;
    int length = snprintf(number.text, sizeof number.text, "%s%ld.%02ld", value < 0 ? "-" : "",
                          hundredths / 100, hundredths % 100);
    number.text[length - (hundredths % 100 == 0 ? 3 : hundredths % 10 == 0)] = '\0';
    return number;
}

static void set_number(Draft *draft, const char *name, double value) {
    Number number = number_text(value);
    draft_set(draft, name, span_of(number.text));
}

void draft_set_size(Draft *draft, int size) {
    set_number(draft, "SZ", size < 0 ? 0 : size);
    draft->size = size >= MIN_SIZE && size <= MAX_SIZE ? size : MAX_SIZE;
}

void draft_set_komi(Draft *draft, double komi) {
    set_number(draft, "KM", komi);
}

void draft_set_korean_komi(Draft *draft, double komi) {
    draft_set_komi(draft, komi);
    draft_set(draft, "RU", span_of(komi == CHINESE_KOMI ? "Chinese" : "Korean"));
}

void draft_set_winner(Draft *draft, Colour winner, const char *how) {
    char result[sizeof(Number) + 2];
    snprintf(result, sizeof result, "%c+%s", winner == BLACK ? 'B' : 'W', how);
    draft_set(draft, "RE", span_of(result));
}

void draft_set_margin(Draft *draft, Colour winner, double points) {
    Number margin = number_text(points);
    draft_set_winner(draft, winner, points > 0 ? margin.text : "");
}

void draft_set_handicap(Draft *draft, int stones) {
    if (stones < 2)
        return;
    set_number(draft, "HA", stones);
    draft->to_move = WHITE;
}

bool draft_place_handicap(Draft *draft, int stones) {
    if (stones < 2 || stones > handicap_limit(draft->size))
        return stones == 0 || stones == 1;
    Point points[MAX_FIXED_HANDICAP];
    handicap_points(draft->size, stones, points);
    draft_set_handicap(draft, stones);
    for (int i = 0; i < stones; i++)
        draft_set_up(draft, (Move){BLACK, points[i]});
    return true;
}

Point draft_point(const Draft *draft, int column, int row) {
    bool is_on_board = column >= 0 && column < draft->size && row >= 0 && row < draft->size;
    return is_on_board ? point_at(draft->size, row, column) : NO_POINT;
}

void draft_set_up(Draft *draft, Move stone) {
    if (draft->start[stone.point] != EMPTY)
        return;
    draft->start[stone.point] = stone.colour;
    sgf_add_point(draft->record, draft->root, stone.colour == BLACK ? "AB" : "AW", draft->size,
                  stone.point, NULL);
}

void draft_play(Draft *draft, Move move) {
    const char *name = move.colour == BLACK ? "B" : "W";
    draft->last = sgf_add_node(draft->record, draft->last);
    if (move.point == NO_POINT)
        sgf_add(draft->record, draft->last, name, "zz");
    else
        sgf_add_point(draft->record, draft->last, name, draft->size, move.point, NULL);
    draft->to_move = opponent(move.colour);
    draft->moves++;
}

SgfNode *draft_node_after(const Draft *draft, int number) {
    bool is_played = draft->root && number >= 0 && number <= draft->moves;
    return is_played ? sgf_node(draft->record, draft->root->id + number) : NULL;
}

bool draft_comment(Draft *draft, SgfNode *node, Span text) {
    if (!node || !memchr(sgf_text(node, "C"), '\0', LONGEST_COMMENT_TO_ADD_TO))
        return false;
    Buffer buffer = {0};
    const char *clean = clean_text(draft, text, &buffer);
    if (clean[0])
        sgf_add_comment(draft->record, node, clean);
    buffer_free(&buffer);
    return true;
}
