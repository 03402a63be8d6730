/* The coach, for web/src/coach. */
#include "coach/advice.h"
#include "wasm/bridge.h"
#include "wasm/engine.h"
#include "wasm/game.h"

/* A visit costs in proportion to the board's area, and a player waits no longer on a large one. */
static int visits_for(const Game *game) {
    enum { SMALL_BOARD = 81 };
    int points = board_points(&game->board);
    return points > SMALL_BOARD ? COACH_VISITS * SMALL_BOARD / points : COACH_VISITS;
}

static Coach coach_with(int visits) {
    return (Coach){engine_search(), engine_player(), engine_evaluator(), visits};
}

WASM_EXPORT(coach_study_start, void) {
    search_start(engine_search(), loaded_game(), game_to_move(loaded_game()));
}

/* Makes one visit if the coach will need it, and answers whether it did. */
WASM_EXPORT(coach_study, void) {
    bool wanted = search_visits(engine_search()) < visits_for(loaded_game());
    if (wanted)
        search_run(engine_search(), engine_evaluator(), 1, NULL);
    write_bool(reply(), NULL, wanted);
}

/* Follows a study of this position, whose visits it reuses. */
WASM_EXPORT(coach_hint, void) {
    Coach coach = coach_with(1);
    Hint hint = coach_hint(&coach, loaded_game());
    write_hint(reply(), NULL, loaded_game()->board.size, &hint);
}

WASM_EXPORT(coach_judge, void) {
    Coach coach = coach_with(visits_for(loaded_game()));
    Judgement judgement = coach_judge(&coach, loaded_game());
    write_judgement(reply(), NULL, loaded_game()->board.size, &judgement);
}

/* Every chain, with its stones and its liberties. Needs no network. */
WASM_EXPORT(coach_chains, void) {
    const Board *board = &loaded_game()->board;
    JsonWriter *json = reply();
    write_array_start(json, NULL);
    for (int i = 0; i < board_points(board); i++) {
        Point stone = (Point)i, points[MAX_POINTS];
        if (board->stone[stone] == EMPTY || board->head[stone] != stone)
            continue;
        write_object_start(json, NULL);
        write_points(json, "stones", points, chain_list_stones(board, stone, points));
        write_points(json, "liberties", points, chain_list_liberties(board, stone, points));
        write_object_end(json);
    }
    write_array_end(json);
}
