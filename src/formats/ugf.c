/* Pandanet's UGF and UGI: sections such as [Header], of KEY=VALUE lines, and [Data], of moves. */
#include "base/text.h"
#include "formats/reader.h"
#include "formats/ugf_review.h"
#include "sgf/encoding.h"

static const char *const SECTIONS[] = {
    "[Header]",  "[Remote]",      "[Files]",      "[Data]",          "[Figure]",
    "[Comment]", "[MessageLine]", "[ReviewNode]", "[ReviewComment]", "[End]"};

static bool begins(const Lines *lines) {
    return span_is(lines->line, "[Header]");
}

/* A comment may have a line in brackets too. */
static bool names_section(Span line) {
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (span_is(line, SECTIONS[i]))
            return true;
    return false;
}

/* The lines after the current one, up to the first that `is_end`; `lines` moves to their last. */
static Lines take_until(Lines *lines, bool (*is_end)(Span line)) {
    Lines taken = *lines;
    while (!is_end(lines_ahead(*lines, 1)) && lines_next(lines))
        continue;
    taken.rest.length -= lines->rest.length;
    return taken;
}

static bool begins_game(Span line) {
    return begins(&(Lines){.line = line});
}

/* No lines, and the number 0, if the game has no such section. */
static Lines section(Lines game, const char *name) {
    while (!span_is(game.line, name))
        if (!lines_next(&game))
            return (Lines){0};
    return take_until(&game, names_section);
}

/* `key` ends in "=". */
static Span header_value(Lines header, const char *key) {
    while (lines_next(&header))
        if (span_drop_prefix(&header.line, key))
            return span_trimmed(header.line);
    return (Span){0};
}

static Span charset(Lines game) {
    Span named = header_value(section(game, "[Header]"), "Lang=");
    return sgf_charset_find(named.at, named.length) ? named : span_of("Shift_JIS");
}

/* "name,7d,,address": an address is not for passing on. */
static void read_player(Draft *draft, Colour colour, Span fields) {
    Span name = span_take_field(&fields, ',');
    draft_set_player(draft, colour, name, span_take_field(&fields, ','));
}

/* "B,7.50"; C is a resignation (chuuoshi). In place of the winner, D is a draw and N no result. */
static void read_result(Draft *draft, Span fields) {
    Span who = span_take_field(&fields, ',');
    Colour winner = span_is(who, "B") ? BLACK : span_is(who, "W") ? WHITE : EMPTY;
    double margin = 0;
    span_to_number(fields, &margin);
    if (span_is(who, "D"))
        draft_set(draft, "RE", span_of("0"));
    else if (span_drop_prefix(&who, "N"))
        draft_set(draft, "RE", span_of("Void"));
    else if (winner != EMPTY && span_is(fields, "C"))
        draft_set_winner(draft, winner, "R");
    else if (winner != EMPTY && span_drop_prefix(&fields, "F"))
        draft_set_winner(draft, winner, "F");
    else if (winner != EMPTY)
        draft_set_margin(draft, winner, margin);
}

/* "2,0.50": the handicap, whose stones are in [Data], and komi. */
static void read_terms(Draft *draft, Span fields) {
    int handicap;
    double komi;
    if (span_to_int(span_take_field(&fields, ','), &handicap))
        draft_set_handicap(draft, handicap);
    if (span_to_number(fields, &komi))
        draft_set_komi(draft, komi);
    else
        draft_set(draft, "KM", fields);
}

static Span without_empty_fields(Span fields) {
    while (span_drop_prefix(&fields, ",") || span_drop_suffix(&fields, ","))
        continue;
    return fields;
}

static void read_header(Lines header, Draft *draft) {
    static const char *const TEXTS[][2] = {{"Title=", "EV"},     {"Place=", "PC"},
                                           {"Writer=", "US"},    {"Commentator=", "AN"},
                                           {"Copyright=", "CP"}, {"Comment=", "GC"}};
    int size;
    if (span_to_int(header_value(header, "Size="), &size))
        draft_set_size(draft, size);
    read_player(draft, BLACK, header_value(header, "PlayerB="));
    read_player(draft, WHITE, header_value(header, "PlayerW="));
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        draft_set(draft, TEXTS[i][1], without_empty_fields(header_value(header, TEXTS[i][0])));
    Span dates = header_value(header, "Date="), rules = header_value(header, "Rule=");
    draft_set_date(draft, span_take_field(&dates, ','));
    if (span_is(rules, "JPN") || span_is(rules, "CH"))
        rules = span_of(span_is(rules, "JPN") ? "Japanese" : "Chinese");
    draft_set(draft, "RU", rules);
    read_terms(draft, header_value(header, "Hdcp="));
    read_result(draft, header_value(header, "Winner="));
}

/* "QP,B1,1,0": the point from A, the colour, and the move's number, which is 0 for a setup stone.
 * Columns Y and Z are passes, and MK marks a place in the list. */
static bool read_move(Span line, bool rows_run_down, Draft *draft) {
    Span where = span_take_field(&line, ','), who = span_take_field(&line, ',');
    int number;
    if (span_is(who, "MK"))
        return true;
    if (where.length != 2 || who.length == 0 || (who.at[0] != 'B' && who.at[0] != 'W') ||
        !span_to_int(span_take_field(&line, ','), &number))
        return false;
    int column = where.at[0] - 'A', row = where.at[1] - 'A';
    Move move = {who.at[0] == 'B' ? BLACK : WHITE, PASS};
    if (where.at[0] != 'Y' && where.at[0] != 'Z')
        move.point = draft_point(draft, column, rows_run_down ? row : draft->size - 1 - row);
    if (number != 0)
        draft_play(draft, move);
    else if (move.point >= 0 && draft->moves == 0)
        draft_set_up(draft, move);
    else
        return false;
    return true;
}

static void read_game(Lines *lines, Draft *draft) {
    Lines game = take_until(lines, begins_game);
    Lines header = section(game, "[Header]"), data = section(game, "[Data]");
    read_header(header, draft);
    if (data.number == 0)
        draft_warn(draft, lines, SGF_CUT_OFF);
    bool rows_run_down = span_is(header_value(header, "CoordinateType="), "JPN");
    while (lines_next(&data))
        if (data.line.length > 0 && !read_move(data.line, rows_run_down, draft))
            draft_warn(draft, &data, SGF_BAD_LINE);
    ugf_read_figures(section(game, "[Figure]"), draft);
    ugf_read_review(section(game, "[ReviewNode]"), section(game, "[ReviewComment]"), draft);
}

const Reader UGF_READER = {begins, charset, read_game};
