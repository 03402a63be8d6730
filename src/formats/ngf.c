/* WBaduk's NGF: a header whose lines are known by their order, and then a line for each move. In an
 * older layout they have another order, and each begins with "GI". */
#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "formats/reader.h"

/* Where each fact is, in lines after the one at which the game is recognised. */
typedef struct {
    const char *prefix;
    int size, white, black, handicap, komi, date, moves;
} Layout;

/* Recognised at its second line, as an empty title may have been trimmed away. */
static const Layout NEW = {"",        .size = 0, .white = 1, .black = 2, .handicap = 4,
                           .komi = 6, .date = 7, .moves = 10};
enum { NEW_SITE = 3, NEW_RESULT = 9 };

static const Layout OLD = {"GI",      .white = 1,    .black = 2, .date = 5,
                           .size = 6, .handicap = 7, .komi = 9,  .moves = 10};

static Span fact(const Lines *header, const Layout *layout, int index) {
    Span line = lines_ahead(*header, index);
    return span_drop_prefix(&line, layout->prefix) ? span_trimmed(line) : (Span){0};
}

static bool has_layout(const Lines *header, const Layout *layout) {
    Span first = header->line;
    int whole;
    double komi;
    return span_drop_prefix(&first, layout->prefix) &&
           span_to_int(fact(header, layout, layout->size), &whole) &&
           !span_to_int(fact(header, layout, layout->white), &whole) &&
           span_to_int(fact(header, layout, layout->handicap), &whole) &&
           span_to_number(fact(header, layout, layout->komi), &komi) &&
           span_to_int(fact(header, layout, layout->moves), &whole);
}

static bool begins(const Lines *lines) {
    return has_layout(lines, &NEW) || has_layout(lines, &OLD);
}

/* The older layout is known only from the Chinese client. */
static Span charset(Lines header) {
    return span_of(has_layout(&header, &OLD) ? "GB18030" : "EUC-KR");
}

/* "name   5K*", or 9DP for a professional. The older layout has the rank in words. */
static void read_player(Draft *draft, Colour colour, Span name, bool is_old) {
    size_t start = name.length;
    while (start > 0 && (unsigned char)name.at[start - 1] > ' ')
        start--;
    if (start == 0 || !(is_old || ascii_is_digit(name.at[start]))) {
        draft_set_player(draft, colour, name, (Span){0});
        return;
    }
    Span rank = {name.at + start, name.length - start};
    span_drop_suffix(&rank, "*");
    Span dan = rank;
    char professional[16];
    int number;
    if (span_drop_suffix(&dan, "DP") && span_to_int(dan, &number)) {
        snprintf(professional, sizeof professional, "%dP", number);
        rank = span_of(professional);
    }
    draft_set_player(draft, colour, (Span){name.at, start}, rank);
}

static double first_number(Span prose) {
    size_t start = 0, end;
    while (start < prose.length && !ascii_is_digit(prose.at[start]))
        start++;
    for (end = start; end < prose.length; end++)
        if (!ascii_is_digit(prose.at[end]) && prose.at[end] != '.' && prose.at[end] != ',')
            break;
    double number = 0;
    if (end > start)
        span_to_number((Span){prose.at + start, end - start}, &number);
    return number;
}

/* "Black wins by 0.5!", "White loses on time". Other prose is kept as a comment on the game. */
static void read_result(Draft *draft, Span prose) {
    static const struct {
        const char *words;
        Colour winner;
    } VERDICTS[] = {
        {"black win", BLACK}, {"white win", WHITE}, {"black los", WHITE}, {"white los", BLACK}};
    Colour winner = EMPTY;
    for (int i = 0; i < COUNT_OF(VERDICTS) && winner == EMPTY; i++)
        if (span_find(prose, VERDICTS[i].words) >= 0)
            winner = VERDICTS[i].winner;
    if (winner == EMPTY)
        draft_set(draft, "GC", prose);
    else if (span_find(prose, "resign") >= 0)
        draft_set_winner(draft, winner, "R");
    else if (span_find(prose, "time") >= 0)
        draft_set_winner(draft, winner, "T");
    else
        draft_set_margin(draft, winner, first_number(prose));
}

static void read_header(const Lines *header, const Layout *layout, Draft *draft) {
    bool is_old = layout == &OLD;
    int size = 0, handicap = 0;
    double komi = 0;
    span_to_int(fact(header, layout, layout->size), &size);
    span_to_int(fact(header, layout, layout->handicap), &handicap);
    span_to_number(fact(header, layout, layout->komi), &komi);
    draft_set_size(draft, size);
    read_player(draft, BLACK, fact(header, layout, layout->black), is_old);
    read_player(draft, WHITE, fact(header, layout, layout->white), is_old);
    draft_set_date(draft, fact(header, layout, layout->date));
    if (is_old) {
        draft_set(draft, "EV", fact(header, layout, 0));
    } else {
        draft_set(draft, "GN", header->previous);
        draft_set(draft, "PC", fact(header, layout, NEW_SITE));
        read_result(draft, fact(header, layout, NEW_RESULT));
    }
    bool lacks_half = handicap == 0 && komi == floor(komi);
    draft_set_korean_komi(draft, lacks_half ? komi + copysign(0.5, komi) : komi);
    if (!draft_place_handicap(draft, handicap))
        draft_warn(draft, &(Lines){.number = header->number + layout->handicap}, SGF_BAD_LINE);
}

/* After "PM": two letters for its number, the colour, and the column and row from B. */
static bool read_move(Span move, Draft *draft) {
    if (move.length < 5 || (move.at[2] != 'B' && move.at[2] != 'W'))
        return false;
    int column = move.at[3] - 'B', row = move.at[4] - 'B';
    Point point = column == -1 && row == -1 ? PASS : draft_point(draft, column, row);
    draft_play(draft, (Move){move.at[2] == 'B' ? BLACK : WHITE, point});
    return true;
}

/* After "IDB[": "211] text[EndTxt]", on as many lines as it takes. */
static bool read_comment(Span rest, Lines *lines, Draft *draft) {
    static const char END[] = "[EndTxt]";
    int number = -1;
    span_to_int(span_take_field(&rest, ']'), &number);
    while (span_find(lines->line, END) < 0 && lines_next(lines))
        if (lines->line.length > 0)
            rest.length = (size_t)(lines->line.at + lines->line.length - rest.at);
    span_drop_suffix(&rest, END);
    return draft_comment(draft, draft_node_after(draft, number), rest);
}

static bool read_line(Lines *lines, Draft *draft) {
    Span rest = lines->line;
    if (span_drop_prefix(&rest, "PM"))
        return read_move(rest, draft);
    if (span_drop_prefix(&rest, "IDB["))
        return read_comment(rest, lines, draft);
    return true;
}

static bool game_follows(Lines lines) {
    return lines_next(&lines) && begins(&lines);
}

static void read_game(Lines *lines, Draft *draft) {
    const Layout *layout = has_layout(lines, &OLD) ? &OLD : &NEW;
    int moves = 0;
    span_to_int(fact(lines, layout, layout->moves), &moves);
    read_header(lines, layout, draft);
    for (int i = 0; i < layout->moves; i++)
        lines_next(lines);
    while (!game_follows(*lines) && lines_next(lines))
        if (!read_line(lines, draft))
            draft_warn(draft, lines, SGF_BAD_LINE);
    if (draft->moves < moves)
        draft_warn(draft, lines, SGF_CUT_OFF);
}

const Reader NGF_READER = {begins, charset, read_game};
