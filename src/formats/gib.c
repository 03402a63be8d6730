/* Tygem's GIB: a header of \[KEY=VALUE\] lines between \HS and \HE, and moves between \GS and \GE.
 */
#include "formats/reader.h"

static bool begins(const Lines *lines) {
    return span_is(lines->line, "\\HS") || span_is(lines->line, "\\GS");
}

static bool ends_header(Span line) {
    return span_is(line, "\\HE") || span_is(line, "\\GS");
}

/* `key` ends in "=". Empty if the header lacks it. */
static Span header_value(Lines header, const char *key) {
    while (!ends_header(header.line) && lines_next(&header)) {
        Span value = header.line;
        if (!span_drop_prefix(&value, "\\[") || !span_drop_prefix(&value, key))
            continue;
        span_drop_suffix(&value, "]");
        span_drop_suffix(&value, "\\"); /* which a wrong charset may have swallowed */
        return span_trimmed(value);
    }
    return (Span){0};
}

/* GIBOKIND names the client's edition. The Korean one leaves it out. */
static Span charset(Lines header) {
    Span edition = header_value(header, "GIBOKIND=");
    if (span_is(edition, "China"))
        return span_of("GB18030");
    return span_of(span_is(edition, "Global") ? "UTF-8" : "EUC-KR");
}

/* The rest of the first of the comma-separated fields that begins with `prefix`. */
static Span field_after(Span fields, const char *prefix) {
    while (fields.length > 0) {
        Span field = span_take_field(&fields, ',');
        if (span_drop_prefix(&field, prefix))
            return field;
    }
    return (Span){0};
}

/* The header says each fact twice: by name in GAMEINFOMAIN, and by letter in GAMETAG. */
static bool header_number(Lines header, const char *name, const char *letter, int *number) {
    return span_to_int(field_after(header_value(header, "GAMEINFOMAIN="), name), number) ||
           span_to_int(field_after(header_value(header, "GAMETAG="), letter), number);
}

/* "name (10K)" */
static void read_player(Draft *draft, Colour colour, Span name) {
    Span rank = {0}, inside = name;
    if (span_drop_suffix(&inside, ")")) {
        size_t start = inside.length;
        while (start > 0 && inside.at[start - 1] != '(')
            start--;
        if (start > 0) {
            rank = (Span){inside.at + start, inside.length - start};
            name.length = start - 1;
        }
    }
    draft_set_player(draft, colour, name, rank);
}

static void read_result(Lines header, Draft *draft) {
    enum { B_COUNT, W_COUNT, B_RESIGNATION = 3, W_RESIGNATION, B_TIME = 7, W_TIME };
    int kind = -1, tenths = 0;
    header_number(header, "GRLT:", "W", &kind);
    header_number(header, "ZIPSU:", "Z", &tenths);
    if (kind == B_COUNT || kind == W_COUNT)
        draft_set_margin(draft, kind == B_COUNT ? BLACK : WHITE, tenths / 10.0);
    else if (kind == B_RESIGNATION || kind == W_RESIGNATION)
        draft_set_winner(draft, kind == B_RESIGNATION ? BLACK : WHITE, "R");
    else if (kind == B_TIME || kind == W_TIME)
        draft_set_winner(draft, kind == B_TIME ? BLACK : WHITE, "T");
}

static void read_header(Lines header, Draft *draft) {
    read_player(draft, BLACK, header_value(header, "GAMEBLACKNAME="));
    read_player(draft, WHITE, header_value(header, "GAMEWHITENAME="));
    draft_set(draft, "GN", header_value(header, "GAMENAME="));
    draft_set(draft, "PC", header_value(header, "GAMEPLACE="));
    draft_set(draft, "GC", header_value(header, "GAMECOMMENT="));
    draft_set_date(draft, field_after(header_value(header, "GAMEINFOSUB="), "GDATE:"));
    draft_set_date(draft, field_after(header_value(header, "GAMETAG="), "C"));
    int tenths;
    if (header_number(header, "GONGJE:", "G", &tenths))
        draft_set_korean_komi(draft, tenths / 10.0);
    read_result(header, draft);
}

static bool take_numbers(Span *rest, int *numbers, int count) {
    for (int i = 0; i < count; i++)
        if (!span_to_int(span_take_word(rest), &numbers[i]))
            return false;
    return true;
}

/* "INI 0 1 HANDICAP" */
static bool read_start(Span rest, Draft *draft) {
    int numbers[3];
    return draft->moves == 0 && take_numbers(&rest, numbers, 3) &&
           draft_place_handicap(draft, numbers[2]);
}

/* "STO 0 NUMBER COLOUR COLUMN ROW" */
static bool read_stone(Span rest, Draft *draft) {
    int numbers[5];
    if (!take_numbers(&rest, numbers, 5) || (numbers[2] != 1 && numbers[2] != 2))
        return false;
    Point point = draft_point(draft, numbers[3], numbers[4]);
    draft_play(draft, (Move){numbers[2] == 1 ? BLACK : WHITE, point});
    return true;
}

/* Lines of other kinds say nothing of the game. */
static bool read_line(Span line, Draft *draft) {
    Span kind = span_take_word(&line);
    if (span_is(kind, "INI"))
        return read_start(line, draft);
    if (span_is(kind, "STO"))
        return read_stone(line, draft);
    if (span_is(kind, "SKI"))
        draft_play(draft, (Move){draft->to_move, PASS});
    return true;
}

static void read_game(Lines *lines, Draft *draft) {
    read_header(*lines, draft);
    while (!ends_header(lines->line) && lines_next(lines))
        continue;
    while (!span_is(lines_ahead(*lines, 1), "\\HS") && lines_next(lines)) {
        if (span_is(lines->line, "\\GE"))
            return;
        if (!read_line(lines->line, draft))
            draft_warn(draft, lines, SGF_BAD_LINE);
    }
    draft_warn(draft, lines, SGF_CUT_OFF);
}

const Reader GIB_READER = {begins, charset, read_game};
