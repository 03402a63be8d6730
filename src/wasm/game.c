/* The rules, for web/src/core/rules.ts. */
#include "wasm/game.h"

#include "wasm/bridge.h"

static Game loaded;

Game *loaded_game(void) {
    return &loaded;
}

static void reply_side(const Game *game, const Count *count, Colour colour) {
    JsonWriter *json = reply();
    write_object_start(json, colour_name(colour));
    write_int(json, "enclosed", count->enclosed[colour]);
    write_int(json, "stones", game->rules.counting == COUNTING_AREA ? count->stones[colour] : 0);
    write_number(json, "komi", colour == WHITE ? game->rules.komi_halves / 2.0 : 0, 1);
    write_int(json, "handicap", colour == WHITE ? count->compensation : 0);
    write_number(json, "total", count->total_halves[colour] / 2.0, 1);
    write_object_end(json);
}

static void reply_count(const Game *game) {
    JsonWriter *json = reply();
    Count count;
    game_count(game, &count);
    write_object_start(json, "count");
    reply_side(game, &count, BLACK);
    reply_side(game, &count, WHITE);
    write_array_start(json, "owners");
    for (int point = 0; point < board_points(&game->board); point++)
        write_int(json, NULL, colour_sign(count.owner[point]));
    write_array_end(json);
    write_object_end(json);
}

void reply_outcome(Outcome outcome) {
    JsonWriter *json = reply();
    if (outcome.reason == END_NONE) {
        write_string(json, "outcome", NULL);
        return;
    }
    write_object_start(json, "outcome");
    write_string(json, "reason", end_reason_name(outcome.reason));
    reply_colour("winner", outcome.winner);
    write_number(json, "margin", colour_sign(outcome.winner) * outcome.margin_halves / 2.0, 1);
    write_object_end(json);
}

void reply_refusal(Verdict verdict) {
    if (verdict.legality == MOVE_LEGAL)
        return;
    write_object_start(reply(), NULL);
    write_string(reply(), "reason", legality_name(verdict.legality));
    write_int(reply(), "repeats", verdict.repeats);
    write_object_end(reply());
}

void reply_position(const char *key, const Game *game) {
    JsonWriter *json = reply();
    write_object_start(json, key);
    write_int(json, "size", game->board.size);
    write_array_start(json, "stones");
    for (int point = 0; point < board_points(&game->board); point++)
        reply_colour(NULL, game->board.stone[point]);
    write_array_end(json);
    reply_colour("toMove", game_to_move(game));
    write_int(json, "moveCount", game->move_count);
    if (game->move_count > 0)
        write_int(json, "lastMove", game_recent_point(game, 0));
    else
        write_string(json, "lastMove", NULL);
    write_object_start(json, "captures");
    write_int(json, "black", game->captures[BLACK]);
    write_int(json, "white", game->captures[WHITE]);
    write_object_end(json);
    write_int(json, "passes", game_passes(game));
    write_string(json, "phase", phase_name(game_phase(game)));
    reply_points("dead", game->dead, board_points(&game->board));
    reply_count(game);
    reply_outcome(game_outcome(game));
    write_object_end(json);
}

WASM_EXPORT(rules_defaults, int size, int handicap) {
    write_object_start(reply(), NULL);
    write_number(reply(), "komi", rules_default(size, handicap).komi_halves / 2.0, 1);
    write_int(reply(), "handicapLimit", handicap_limit(size));
    write_object_end(reply());
}

WASM_EXPORT(game_start, int size, double komi, int handicap, int enclosed, int agree_dead,
            int first_capture) {
    Rules rules = {.size = size,
                   .handicap = handicap,
                   .counting = enclosed ? COUNTING_ENCLOSED : COUNTING_AREA,
                   .agree_dead = agree_dead,
                   .first_capture = first_capture};
    Error error;
    if (!komi_to_halves(komi, &rules.komi_halves))
        reply_failure("komi must be a multiple of 0.5");
    else if (!rules_check(&rules, &error))
        reply_failure(error.text);
    else
        game_init(&loaded, &rules);
}

/* `stones` holds a Colour for each point. */
WASM_EXPORT(game_arrange, const uint8_t *stones, int count, Colour to_move) {
    Rules rules = loaded.rules;
    if (count != rules.size * rules.size) {
        reply_failure("the stones do not fit the board");
        return;
    }
    Board board;
    board_arrange(&board, rules.size, stones);
    game_init_from(&loaded, &rules, &board, to_move);
}

/* Answers only if the move is refused. */
WASM_EXPORT(game_play, Point point) {
    reply_refusal(game_play(&loaded, point));
}

WASM_EXPORT(game_forfeit, Colour loser, int on_time) {
    game_forfeit(&loaded, loser, on_time ? END_TIME : END_RESIGNATION);
}

WASM_EXPORT(game_toggle_dead, Point stone) {
    game_toggle_dead(&loaded, stone);
}

/* Unlike a toggle, this may name every stone of a chain. */
WASM_EXPORT(game_mark_dead, Point stone) {
    if (stone >= 0 && stone < MAX_POINTS && !loaded.dead[stone])
        game_toggle_dead(&loaded, stone);
}

WASM_EXPORT(game_accept_dead, Colour colour) {
    game_accept_dead(&loaded, colour);
}

WASM_EXPORT(game_resume, void) {
    game_resume(&loaded);
}

WASM_EXPORT(game_position, void) {
    reply_position(NULL, &loaded);
}
