/* Builds the input planes from a board, or from a game with its history. */
#include "net/input.h"

static unsigned stone_planes(const Board *board, Point point, Colour to_move) {
    if (board->stone[point] == EMPTY)
        return 0;
    unsigned planes = 1u << (board->stone[point] == to_move ? PLANE_OWN : PLANE_OPPONENT);
    int liberties = chain_liberties(board, point);
    if (liberties >= 1 && liberties <= 3)
        planes |= 1u << (PLANE_ONE_LIBERTY + liberties - 1);
    return planes;
}

void net_input_from_board(NetInput *input, const Board *board, const Situation *situation) {
    input->size = board->size;
    input->komi = situation->to_move == WHITE ? situation->komi : -situation->komi;
    unsigned everywhere = 1u << PLANE_ON_BOARD;
    if (situation->last_move == PASS)
        everywhere |= 1u << PLANE_AFTER_PASS;
    for (int point = 0; point < board_points(board); point++)
        input->planes[point] = everywhere | stone_planes(board, point, situation->to_move);
    if (situation->last_move >= 0)
        input->planes[situation->last_move] |= 1u << PLANE_LAST_MOVE;
    if (situation->move_before >= 0)
        input->planes[situation->move_before] |= 1u << PLANE_MOVE_BEFORE;
}

/* The network has only ever seen the players take turns. */
static Point recent_move_by(const Game *game, int back, Colour colour) {
    int index = game->move_count - 1 - back;
    return index >= 0 && game->moves[index].colour == colour ? game->moves[index].point : NO_POINT;
}

Situation situation_in_game(const Game *game, Colour to_move) {
    Point last = recent_move_by(game, 0, opponent(to_move));
    if (last == PASS && game_passes(game) == 0) /* play has resumed since */
        last = NO_POINT;
    return (Situation){
        .to_move = to_move,
        .last_move = last,
        .move_before = last == NO_POINT ? NO_POINT : recent_move_by(game, 1, to_move),
        .komi = game->rules.komi_halves / 2.0f + rules_compensation(&game->rules),
    };
}

void net_input_from_game(NetInput *input, const Game *game, Colour to_move) {
    Situation situation = situation_in_game(game, to_move);
    net_input_from_board(input, &game->board, &situation);
    for (int point = 0; point < board_points(&game->board); point++)
        if (game_check(game, to_move, point).legality == MOVE_REPEATS)
            input->planes[point] |= 1u << PLANE_FORBIDDEN;
}
