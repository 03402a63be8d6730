/* A game from what the page has kept of it. That may be damaged, so all of it is checked. */
#include <stdlib.h>

#include "wasm/game.h"

Point breathless_stone(const Board *board) {
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] != EMPTY && chain_liberties(board, point) == 0)
            return (Point)point;
    return NO_POINT;
}

static bool game_arrange(Game *game, const Rules *rules, const PageArrangement *start,
                         Error *error) {
    int size = rules->size;
    if (start->stones.count != size * size)
        return error_set(error, "the stones do not fit the board");
    uint8_t stones[MAX_POINTS];
    for (int point = 0; point < size * size; point++)
        stones[point] = start->stones.at[point];
    Board board;
    board_arrange(&board, size, stones);
    Point stone = breathless_stone(&board);
    if (stone != NO_POINT && !start->breathless.value)
        return error_set(error, "the stone on %s has no liberties", point_name(size, stone).text);
    game_init_from(game, rules, &board, start->to_move);
    return true;
}

static bool play_moves(Game *game, const PageGame *played, Error *error) {
    for (int number = 1; number <= played->moves.count; number++) {
        Legality legality = game_play(game, played->moves.at[number - 1]).legality;
        if (legality != MOVE_LEGAL)
            return error_set(error, "move %d is refused: %s", number, legality_name(legality));
        if (!played->resumed_at.present || played->resumed_at.value != number)
            continue;
        if (played->restores_territory.value)
            game_resume(game);
        else
            game_resume_unrestored(game);
    }
    return true;
}

static void apply_ending(Game *game, const PageGame *played) {
    const PointList *dead = &played->dead.value;
    for (int i = 0; i < dead->count; i++) {
        /* The list may name every stone of a chain, and each toggle turns the whole chain. */
        Point stone = dead->at[i];
        if (stone >= 0 && stone < MAX_POINTS && !game->dead[stone])
            game_toggle_dead(game, stone);
    }
    for (int i = 0; i < played->accepted.value.count; i++)
        game_accept_dead(game, played->accepted.value.at[i]);
    if (played->forfeit.present)
        game_forfeit(game, played->forfeit.value.loser, played->forfeit.value.reason);
}

static bool replay(Game *game, const PageGame *played, Error *error) {
    if (!rules_check(&played->rules, error))
        return false;
    if (!played->start.present)
        game_init(game, &played->rules);
    else if (!game_arrange(game, &played->rules, &played->start.value, error))
        return false;
    if (!play_moves(game, played, error))
        return false;
    apply_ending(game, played);
    return true;
}

Game *call_game_open(const PageGame *played) {
    Game *game = malloc(sizeof *game);
    Error error;
    if (game && !replay(game, played, &error)) {
        reply_failure(error.text);
        free(game);
        return NULL;
    }
    return game;
}

void call_free_game(Game *game) {
    free(game);
}
