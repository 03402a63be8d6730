#include "match/report.h"

#include "base/json_writer.h"
#include "base/utf8.h"

enum { JSON_VERSION = 1 };

static const char *const SIDE_KEYS[] = {"a", "b"};

typedef struct {
    double seconds_a_move;
    int faults[FAULTS];
} Conduct;

static Conduct conduct_of(const Match *match, int side) {
    Conduct conduct = {0};
    double seconds = 0, moves = 0;
    for (int i = 0; i < match->count; i++) {
        const Judgement *judgement = &match->games[i].judgement;
        Colour colour = colour_of_side(&match->games[i], side);
        seconds += judgement->seconds[colour];
        moves += judgement->moves_asked[colour];
        conduct.faults[judgement->fault] += judgement->outcome.winner != colour;
    }
    conduct.seconds_a_move = moves > 0 ? seconds / moves : 0;
    return conduct;
}

/* Games that copy an earlier one add no evidence, though the interval counts them. */
static int count_repeats(const Match *match) {
    int repeats = 0;
    for (int i = 0; i < match->count; i++) {
        int earlier = i - 2; /* with the same colours */
        while (earlier >= 0 && match->games[earlier].moves_hash != match->games[i].moves_hash)
            earlier -= 2;
        repeats += earlier >= 0;
    }
    return repeats;
}

static int winning_side(const MatchGame *game) {
    return game->judgement.outcome.winner == BLACK ? game->black : 1 - game->black;
}

void report_game(const Match *match, int index, Buffer *out) {
    const MatchGame *game = &match->games[index];
    const Judgement *judgement = &game->judgement;
    buffer_printf(out, "Game %d: ", index + 1);
    if (judgement->outcome.winner == EMPTY)
        buffer_append_text(out, "a draw");
    else
        buffer_printf(out, "%c wins as %s, %s", 'A' + winning_side(game),
                      colour_name(judgement->outcome.winner), judgement_result(judgement).text);
    buffer_printf(out, ", in %d moves%s", judgement->moves,
                  judgement->reached_limit ? " (the limit)" : "");
    if (judgement->fault != FAULT_NONE) {
        buffer_printf(out, "; %c ", 'B' - winning_side(game));
        utf8_append_printable(out, judgement->detail.text);
    }
}

static void print_tally(Buffer *out, const char *label, Tally tally) {
    buffer_printf(out, "%-12s%6d%6d%7d\n", label, tally.wins, tally.losses, tally.draws);
}

static void print_engine(const Match *match, int side, const char *command, Buffer *out) {
    Conduct conduct = conduct_of(match, side);
    buffer_printf(out, "%c: %s (", 'A' + side, match->names[side].text);
    utf8_append_printable(out, command);
    buffer_printf(out, "), %.3f s a move", conduct.seconds_a_move);
    for (Fault fault = FAULT_NONE + 1; fault < FAULTS; fault++)
        if (conduct.faults[fault] > 0)
            buffer_printf(out, "; lost %d by %s", conduct.faults[fault], fault_name(fault));
    buffer_append_char(out, '\n');
}

static void print_sprt(Sprt sprt, Tally tally, Buffer *out) {
    SprtDecision decision = sprt_decide(sprt, tally);
    buffer_printf(out, "SPRT:  ratio %.2f, bounds +-%.2f: ", sprt_ratio(sprt, tally), sprt_bound());
    if (decision == SPRT_UNDECIDED)
        buffer_append_text(out, "undecided\n");
    else if (decision == SPRT_ELO1)
        buffer_printf(out, "A leads by %g Elo rather than %g\n", sprt.elo1, sprt.elo0);
    else
        buffer_printf(out, "A leads by %g Elo rather than %g\n", sprt.elo0, sprt.elo1);
}

void report_text(const MatchSettings *settings, const Match *match, Buffer *out) {
    buffer_append_char(out, '\n');
    for (int side = 0; side < SIDES; side++)
        print_engine(match, side, settings->commands[side], out);
    buffer_append_text(out, "\n               won  lost  drawn\n");
    print_tally(out, "A as Black", match->as[BLACK]);
    print_tally(out, "A as White", match->as[WHITE]);
    print_tally(out, "A in all", match->total);
    Measure score = tally_score(match->total), elo = tally_elo(match->total);
    buffer_printf(out, "\nScore: %.1f%% (95%% interval %.1f%% to %.1f%%)\n", 100 * score.value,
                  100 * score.low, 100 * score.high);
    buffer_printf(out, "Elo:   %+.0f (95%% interval %+.0f to %+.0f)\n", elo.value, elo.low,
                  elo.high);
    if (settings->has_sprt)
        print_sprt(settings->sprt, match->total, out);
    int repeats = count_repeats(match);
    if (repeats > 0)
        buffer_printf(out,
                      "%d of the games repeat an earlier one; {seed} in a command varies them.\n",
                      repeats);
}

static void write_tally(JsonWriter *json, const char *key, Tally tally) {
    write_object_start(json, key);
    write_int(json, "wins", tally.wins);
    write_int(json, "losses", tally.losses);
    write_int(json, "draws", tally.draws);
    write_object_end(json);
}

static void write_measure(JsonWriter *json, const char *key, Measure measure, int decimals) {
    write_object_start(json, key);
    write_number(json, "value", measure.value, decimals);
    write_number(json, "low", measure.low, decimals);
    write_number(json, "high", measure.high, decimals);
    write_object_end(json);
}

static void write_engine(JsonWriter *json, const Match *match, int side, const char *command) {
    Conduct conduct = conduct_of(match, side);
    write_object_start(json, SIDE_KEYS[side]);
    write_string(json, "command", command);
    write_string(json, "name", match->names[side].text);
    write_number(json, "seconds_per_move", conduct.seconds_a_move, 4);
    write_object_start(json, "faults");
    for (Fault fault = FAULT_NONE + 1; fault < FAULTS; fault++)
        write_int(json, fault_name(fault), conduct.faults[fault]);
    write_object_end(json);
    write_object_end(json);
}

static void write_sprt(JsonWriter *json, Sprt sprt, Tally tally) {
    static const char *const DECISIONS[] = {"undecided", "elo0", "elo1"};
    write_object_start(json, "sprt");
    write_number(json, "elo0", sprt.elo0, 2);
    write_number(json, "elo1", sprt.elo1, 2);
    write_number(json, "ratio", sprt_ratio(sprt, tally), 3);
    write_number(json, "bound", sprt_bound(), 3);
    write_string(json, "decision", DECISIONS[sprt_decide(sprt, tally)]);
    write_object_end(json);
}

static void write_game(JsonWriter *json, const MatchGame *game) {
    const Judgement *judgement = &game->judgement;
    MarginName result = judgement_result(judgement);
    write_object_start(json, NULL);
    write_string(json, "black", SIDE_KEYS[game->black]);
    write_string(json, "winner",
                 judgement->outcome.winner == EMPTY ? NULL : SIDE_KEYS[winning_side(game)]);
    write_string(json, "result", result.text);
    write_string(json, "reason", judgement_reason(judgement));
    if (judgement->fault != FAULT_NONE)
        write_string(json, "detail", judgement->detail.text);
    write_int(json, "moves", judgement->moves);
    write_int(json, "seed", game->seed);
    write_object_end(json);
}

void report_json(const MatchSettings *settings, const Match *match, Buffer *out) {
    JsonWriter json = {out};
    write_object_start(&json, NULL);
    write_int(&json, "version", JSON_VERSION);
    write_int(&json, "size", settings->rules.size);
    write_number(&json, "komi", settings->rules.komi_halves / 2.0, 1);
    write_string(&json, "counting", COUNTING_NAMES[settings->rules.counting]);
    for (int side = 0; side < SIDES; side++)
        write_engine(&json, match, side, settings->commands[side]);
    write_tally(&json, "total", match->total);
    write_tally(&json, "as_black", match->as[BLACK]);
    write_tally(&json, "as_white", match->as[WHITE]);
    write_measure(&json, "score", tally_score(match->total), 4);
    write_measure(&json, "elo", tally_elo(match->total), 1);
    if (settings->has_sprt)
        write_sprt(&json, settings->sprt, match->total);
    write_int(&json, "repeated_games", count_repeats(match));
    write_array_start(&json, "games");
    for (int i = 0; i < match->count; i++)
        write_game(&json, &match->games[i]);
    write_array_end(&json);
    write_object_end(&json);
    buffer_append_char(out, '\n');
}
