#include "net/input.h"

static unsigned point_planes(const Position *position, Point point) {
    const Board *board = &position->board;
    if (board->stone[point] == EMPTY)
        return position_repeats(position, point) ? 1u << PLANE_FORBIDDEN : 0;
    unsigned planes = 1u << (board->stone[point] == position->to_move ? PLANE_OWN : PLANE_OPPONENT);
    int liberties = chain_liberties(board, point);
    if (liberties >= 1 && liberties <= 3)
        planes |= 1u << (PLANE_ONE_LIBERTY + liberties - 1);
    return planes;
}

void net_input_encode(NetInput *input, const Position *position) {
    input->size = position->board.size;
    input->komi = position->to_move == WHITE ? position->komi : -position->komi;
    unsigned everywhere = 1u << PLANE_ON_BOARD;
    if (position->last_move == PASS)
        everywhere |= 1u << PLANE_AFTER_PASS;
    for (int point = 0; point < board_points(&position->board); point++)
        input->planes[point] = everywhere | point_planes(position, (Point)point);
    if (position->last_move >= 0)
        input->planes[position->last_move] |= 1u << PLANE_LAST_MOVE;
    if (position->move_before >= 0)
        input->planes[position->move_before] |= 1u << PLANE_MOVE_BEFORE;
}
