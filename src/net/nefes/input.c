#include "net/nefes/input.h"

#include "net/reading.h"
#include "rules/recollection.h"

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
    if (position->recent[0] == PASS)
        everywhere |= 1u << PLANE_AFTER_PASS;
    for (int point = 0; point < board_points(&position->board); point++)
        input->planes[point] = everywhere | point_planes(position, (Point)point);
    if (position->recent[0] >= 0)
        input->planes[position->recent[0]] |= 1u << PLANE_LAST_MOVE;
    if (position->recent[1] >= 0)
        input->planes[position->recent[1]] |= 1u << PLANE_MOVE_BEFORE;
}

void net_input_add_reading(NetInput *input, const Position *position) {
    Recollection now = position_recall(position);
    Ladders ladders;
    ladders_read(&ladders, &now.board, now.ko, opponent(position->to_move));
    uint8_t area[MAX_POINTS];
    area_read(&position->board, false, area);
    for (int point = 0; point < board_points(&position->board); point++) {
        input->planes[point] |= ladders.caught[point] << PLANE_LADDER_CAUGHT |
                                ladders.starts[point] << PLANE_LADDER_START |
                                (area[point] == position->to_move) << PLANE_OWN_AREA |
                                (area[point] == opponent(position->to_move)) << PLANE_OPPONENT_AREA;
    }
}
