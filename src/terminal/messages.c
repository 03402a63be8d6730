#include "terminal/messages.h"

#include "terminal/describe.h"

enum { MOST_NAMED_POINTS = 16 };

void say_with(Terminal *terminal, const char *key, Blanks blanks) {
    words_append(terminal->words, &terminal->messages, key, blanks);
    buffer_append_char(&terminal->messages, '\n');
}

void say_line(Terminal *terminal, const char *key) {
    say_with(terminal, key, (Blanks){0});
}

void say_move(Terminal *terminal, int captured) {
    Move move = terminal->game.moves[terminal->game.move_count - 1];
    PointName at = point_name(terminal->game.rules.size, move.point);
    Phrase key =
        key_for(move.point == PASS ? "game.passed." : "terminal.plays.", colour_name(move.colour));
    words_append(terminal->words, &terminal->messages, key.text, (Blanks){0, {"at", at.text}});
    if (captured > 0) {
        buffer_append_char(&terminal->messages, ' ');
        words_append(terminal->words, &terminal->messages, "game.captured", (Blanks){captured});
    }
    buffer_append_char(&terminal->messages, '\n');
}

void say_refusal(Terminal *terminal, Verdict verdict) {
    bool repeats_start = verdict.legality == MOVE_REPEATS && verdict.repeats == 0;
    Phrase key =
        key_for("game.refused.", repeats_start ? "start" : legality_name(verdict.legality));
    Phrase move = words_number(terminal->words, verdict.repeats);
    say_with(terminal, key.text, (Blanks){0, {"move", move.text}});
}

void say_hint(Terminal *terminal, Point point) {
    buffer_printf(&terminal->messages, "%s: %s\n", phrase_of(terminal, "terminal.hint").text,
                  point == PASS ? phrase_of(terminal, "game.pass").text
                                : point_name(terminal->game.rules.size, point).text);
}

static int name_points(const Terminal *terminal, const bool *points, Buffer *out) {
    int count = 0;
    for (int point = 0; point < board_points(&terminal->game.board); point++)
        if (points[point])
            buffer_printf(out, "%s%s", count++ > 0 ? ", " : "",
                          point_name(terminal->game.rules.size, point).text);
    return count;
}

static void say_list(Terminal *terminal, Phrase heading, const bool *points) {
    buffer_printf(&terminal->messages, "%s: ", heading.text);
    int count = name_points(terminal, points, &terminal->messages);
    buffer_append_text(&terminal->messages, count > 0 ? "\n" : "0\n");
}

void say_stones(Terminal *terminal, Colour colour) {
    bool stones[MAX_POINTS] = {false};
    for (int point = 0; point < board_points(&terminal->game.board); point++)
        stones[point] = terminal->game.board.stone[point] == colour;
    say_list(terminal, name_colour(terminal, colour), stones);
}

void say_dead_stones(Terminal *terminal) {
    say_list(terminal, phrase_of(terminal, "terminal.deadStones"), terminal->game.dead);
}

void say_marked(Terminal *terminal, const bool *points) {
    for (int point = 0; point < board_points(&terminal->game.board); point++)
        terminal->marked[point] |= points[point];
    Buffer names = {0};
    int count = name_points(terminal, points, &names);
    if (count > 0 && count <= MOST_NAMED_POINTS)
        buffer_printf(&terminal->messages, "(%s)\n", buffer_text(&names));
    buffer_free(&names);
}
