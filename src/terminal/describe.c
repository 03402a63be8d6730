#include "terminal/describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/options.h"

Phrase phrase_of(const Terminal *terminal, const char *key) {
    return words_phrase(terminal->words, key, (Blanks){0});
}

Phrase key_for(const char *start, const char *end) {
    Phrase key;
    snprintf(key.text, sizeof key.text, "%.70s%.70s", start, end);
    return key;
}

PointName example_point(const Terminal *terminal) {
    int size = terminal->game.rules.size;
    return point_name(size, point_at(size, size / 2, size / 2));
}

Phrase name_colour(const Terminal *terminal, Colour colour) {
    return phrase_of(terminal, colour == BLACK ? "game.black" : "game.white");
}

Phrase level_word(const Terminal *terminal) {
    for (int i = 0; LEVEL_NAMES[i]; i++)
        if (rung_parse(LEVEL_NAMES[i]) == terminal->seats.rung)
            return key_for(LEVEL_NAMES[i], "");
    return words_number(terminal->words, terminal->seats.rung);
}

Phrase name_player(const Terminal *terminal, Colour colour) {
    if (!terminal_is_computer(terminal, colour))
        return terminal->seats.rung == RUNG_FRIEND ? (Phrase){""} : phrase_of(terminal, "game.you");
    Phrase level = level_word(terminal), key = key_for("game.opponent.", level.text), name;
    if (!ascii_is_digit(level.text[0]))
        level = phrase_of(terminal, key.text);
    snprintf(name.text, sizeof name.text, "%.70s, %.70s", phrase_of(terminal, "game.computer").text,
             level.text);
    return name;
}

void describe_rules(const Terminal *terminal, Buffer *out) {
    const Rules *rules = &terminal->game.rules;
    buffer_printf(out, "%dx%d", rules->size, rules->size);
    RuleTerm terms[MAX_RULE_OPTIONS];
    int count = rules_terms(rules, terms);
    for (const RuleTerm *term = terms; term < terms + count; term++) {
        if (!term->summary)
            continue;
        Phrase key = key_for("game.summary.", term->summary);
        Phrase number = words_number(terminal->words, term->number);
        buffer_append_text(out, ", ");
        words_append(terminal->words, out, key.text, (Blanks){0, {term->name, number.text}});
    }
}

static void append_for_side(const Terminal *terminal, const char *start, Colour colour,
                            Buffer *out) {
    bool is_you = terminal->seats.rung != RUNG_FRIEND && colour == terminal->seats.person;
    Phrase key = key_for(start, is_you ? "you" : colour_name(colour));
    words_append(terminal->words, out, key.text, (Blanks){0});
}

static bool is_forfeit(const char *result) {
    return result && result[1] == '+' && ascii_lower(result[2]) == 'f';
}

static void describe_outcome(const Terminal *terminal, Outcome outcome, Buffer *out) {
    const Words *words = terminal->words;
    const char *stated = sgf_standing_result(&terminal->loaded_result, &terminal->game);
    if (outcome.winner == EMPTY && outcome.reason == END_COUNT) {
        words_append(words, out, "game.draw", (Blanks){0});
    } else {
        if (outcome.reason == END_NO_RESULT)
            words_append(words, out, "game.noResult", (Blanks){0});
        else
            append_for_side(terminal, "game.wins.", outcome.winner, out);
        Phrase key = is_forfeit(stated) ? (Phrase){"terminal.byForfeit"}
                                        : key_for("game.by.", end_reason_name(outcome.reason));
        Blanks margin = {abs(outcome.margin_halves) / 2.0};
        buffer_printf(out, " (%s)", words_phrase(words, key.text, margin).text);
    }
    MarginName counted = margin_name(outcome.margin_halves);
    if (stated && outcome.reason == END_COUNT && strcmp(stated, counted.text) != 0) {
        buffer_append_char(out, '\n');
        words_append(words, out, "terminal.statedResult", (Blanks){0, {"result", stated}});
    }
}

void describe_state(const Terminal *terminal, Buffer *out) {
    if (terminal_awaits_computer(terminal))
        words_append(terminal->words, out, "play.thinking", (Blanks){0});
    else if (terminal_phase(terminal) == PHASE_PLAYING)
        append_for_side(terminal, "game.turn.", game_to_move(&terminal->game), out);
    else if (terminal_phase(terminal) == PHASE_MARKING)
        words_append(terminal->words, out, "terminal.marking", (Blanks){0});
    else
        describe_outcome(terminal, game_outcome(&terminal->game), out);
}

static ScorePart describe_part(const Terminal *terminal, const CountPart *part) {
    Phrase key = key_for("game.score.", part->name);
    ScorePart described = {phrase_of(terminal, key.text)};
    for (Colour colour = part->is_whites ? WHITE : BLACK; colour <= WHITE; colour++)
        described.points[colour] = words_number(terminal->words, part->halves[colour] / 2.0);
    return described;
}

int describe_count(const Terminal *terminal, ScorePart *described) {
    if (!terminal_shows_count(terminal))
        return 0;
    Count count;
    game_count(&terminal->game, &count);
    CountPart parts[MAX_SCORE_PARTS];
    int length = count_parts(&count, &terminal->game.rules, parts);
    const int *total = count.total_halves;
    parts[length++] = (CountPart){"total", {[BLACK] = total[BLACK], [WHITE] = total[WHITE]}};
    for (int i = 0; i < length; i++)
        described[i] = describe_part(terminal, &parts[i]);
    return length;
}
