#include "terminal/telling.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

enum { MOST_NAMED_POINTS = 16 };

static Phrase label(const Sitting *sitting, const char *key) {
    return words_phrase(sitting->words, key, (Blanks){0});
}

/* A key such as "game.turn.black". */
static Phrase key_for(const char *start, const char *end) {
    Phrase key;
    snprintf(key.text, sizeof key.text, "%.70s%.70s", start, end);
    return key;
}

void tell_with(Sitting *sitting, const char *key, Blanks blanks) {
    words_append(sitting->words, &sitting->news, key, blanks);
    buffer_append_char(&sitting->news, '\n');
}

void tell(Sitting *sitting, const char *key) {
    tell_with(sitting, key, (Blanks){0});
}

void tell_move(Sitting *sitting, int captured) {
    Move move = sitting->game.moves[sitting->game.move_count - 1];
    PointName at = point_name(sitting->game.rules.size, move.point);
    Phrase key =
        key_for(move.point == PASS ? "game.passed." : "terminal.plays.", colour_name(move.colour));
    words_append(sitting->words, &sitting->news, key.text, (Blanks){0, {"at", at.text}});
    if (captured > 0) {
        buffer_append_char(&sitting->news, ' ');
        words_append(sitting->words, &sitting->news, "game.captured", (Blanks){captured});
    }
    buffer_append_char(&sitting->news, '\n');
}

void tell_refusal(Sitting *sitting, Verdict verdict) {
    bool repeats_start = verdict.legality == MOVE_REPEATS && verdict.repeats == 0;
    Phrase key =
        key_for("game.refused.", repeats_start ? "start" : legality_name(verdict.legality));
    Phrase move = words_number(sitting->words, verdict.repeats);
    tell_with(sitting, key.text, (Blanks){0, {"move", move.text}});
}

void tell_hint(Sitting *sitting, Point point) {
    buffer_printf(&sitting->news, "%s: %s\n", label(sitting, "terminal.hint").text,
                  point == PASS ? label(sitting, "game.pass").text
                                : point_name(sitting->game.rules.size, point).text);
}

static int name_points(const Sitting *sitting, const bool *points, Buffer *out) {
    int count = 0;
    for (int point = 0; point < board_points(&sitting->game.board); point++)
        if (points[point])
            buffer_printf(out, "%s%s", count++ > 0 ? ", " : "",
                          point_name(sitting->game.rules.size, point).text);
    return count;
}

void tell_stones(Sitting *sitting, Colour colour) {
    bool stones[MAX_POINTS] = {false};
    for (int point = 0; point < board_points(&sitting->game.board); point++)
        stones[point] = sitting->game.board.stone[point] == colour;
    buffer_printf(&sitting->news, "%s: ", name_colour(sitting, colour).text);
    buffer_append_text(&sitting->news,
                       name_points(sitting, stones, &sitting->news) > 0 ? "\n" : "0\n");
}

void tell_marked(Sitting *sitting, const bool *points) {
    for (int point = 0; point < board_points(&sitting->game.board); point++)
        sitting->marked[point] |= points[point];
    Buffer names = {0};
    int count = name_points(sitting, points, &names);
    if (count > 0 && count <= MOST_NAMED_POINTS)
        buffer_printf(&sitting->news, "(%s)\n", buffer_text(&names));
    buffer_free(&names);
}

PointName example_point(const Sitting *sitting) {
    int size = sitting->game.rules.size;
    return point_name(size, point_at(size, size / 2, size / 2));
}

Phrase name_colour(const Sitting *sitting, Colour colour) {
    return label(sitting, colour == BLACK ? "game.black" : "game.white");
}

Phrase level_word(const Sitting *sitting) {
    for (int i = 0; LEVEL_NAMES[i]; i++)
        if (rung_parse(LEVEL_NAMES[i]) == sitting->seats.rung)
            return key_for(LEVEL_NAMES[i], "");
    return words_number(sitting->words, sitting->seats.rung);
}

Phrase name_player(const Sitting *sitting, Colour colour) {
    if (!sitting_is_computer(sitting, colour))
        return sitting->seats.rung == RUNG_FRIEND ? (Phrase){""} : label(sitting, "game.you");
    Phrase level = level_word(sitting), key = key_for("game.opponent.", level.text), name;
    if (!ascii_is_digit(level.text[0]))
        level = label(sitting, key.text);
    snprintf(name.text, sizeof name.text, "%.70s, %.70s", label(sitting, "game.computer").text,
             level.text);
    return name;
}

void describe_rules(const Sitting *sitting, Buffer *out) {
    const Rules *rules = &sitting->game.rules;
    const Words *words = sitting->words;
    Phrase komi = words_number(words, rules->komi_halves / 2.0);
    Phrase handicap = words_number(words, rules->handicap);
    buffer_printf(out, "%dx%d, %s", rules->size, rules->size,
                  words_phrase(words, "game.summary.komi", (Blanks){0, {"komi", komi.text}}).text);
    if (rules->handicap > 0) {
        Blanks blanks = {0, {"handicap", handicap.text}};
        buffer_printf(out, ", %s", words_phrase(words, "game.summary.handicap", blanks).text);
    }
    if (rules->counting == COUNTING_ENCLOSED)
        buffer_printf(out, ", %s", label(sitting, "game.summary.enclosed").text);
    if (rules->first_capture)
        buffer_printf(out, ", %s", label(sitting, "game.captureGo").text);
}

static void append_for_side(const Sitting *sitting, const char *start, Colour colour, Buffer *out) {
    bool is_you = sitting->seats.rung != RUNG_FRIEND && colour == sitting->seats.person;
    Phrase key = key_for(start, is_you ? "you" : colour_name(colour));
    words_append(sitting->words, out, key.text, (Blanks){0});
}

void describe_state(const Sitting *sitting, Buffer *out) {
    Outcome outcome = game_outcome(&sitting->game);
    if (sitting_awaits_computer(sitting)) {
        words_append(sitting->words, out, "play.thinking", (Blanks){0});
    } else if (outcome.reason == END_NONE) {
        append_for_side(sitting, "game.turn.", game_to_move(&sitting->game), out);
    } else if (outcome.winner == EMPTY) {
        words_append(sitting->words, out, "game.draw", (Blanks){0});
    } else {
        append_for_side(sitting, "game.wins.", outcome.winner, out);
        Phrase key = key_for("game.by.", end_reason_name(outcome.reason));
        Blanks margin = {abs(outcome.margin_halves) / 2.0};
        buffer_printf(out, " (%s)", words_phrase(sitting->words, key.text, margin).text);
    }
}

static ScorePart part(const Sitting *sitting, const char *key, double black, double white) {
    return (ScorePart){
        label(sitting, key),
        {{""}, words_number(sitting->words, black), words_number(sitting->words, white)}};
}

static ScorePart white_part(const Sitting *sitting, const char *key, double white) {
    return (ScorePart){label(sitting, key), {[WHITE] = words_number(sitting->words, white)}};
}

int describe_count(const Sitting *sitting, ScorePart *parts) {
    const Game *game = &sitting->game;
    if (!sitting->shows_count && game_outcome(game).reason != END_COUNT)
        return 0;
    Count count;
    game_count(game, &count);
    int n = 0;
    parts[n++] = part(sitting, "game.score.enclosed", count.enclosed[BLACK], count.enclosed[WHITE]);
    if (game->rules.counting == COUNTING_AREA)
        parts[n++] = part(sitting, "game.score.stones", count.stones[BLACK], count.stones[WHITE]);
    parts[n++] = white_part(sitting, "game.score.komi", game->rules.komi_halves / 2.0);
    if (count.compensation > 0)
        parts[n++] = white_part(sitting, "game.score.handicap", count.compensation);
    parts[n++] = part(sitting, "game.score.total", count.total_halves[BLACK] / 2.0,
                      count.total_halves[WHITE] / 2.0);
    return n;
}
