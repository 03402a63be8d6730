#include "player/manner.h"

#include <stdlib.h>

static bool attacks(const Board *board, Colour colour, Point point) {
    Neighbours others = board_chains_beside(board, point, opponent(colour));
    for (int i = 0; i < others.count; i++)
        if (chain_liberties(board, others.at[i]) <= 2)
            return true;
    return false;
}

static bool lengthens_row(const Board *board, Colour colour, Point point) {
    Neighbours near = neighbours_of(board->size, point);
    for (int i = 0; i < near.count; i++) {
        int beyond = 2 * near.at[i] - point;
        if (board->stone[near.at[i]] == colour && beyond >= 0 && beyond < board_points(board) &&
            point_distance(board->size, near.at[i], (Point)beyond) == 1 &&
            board->stone[beyond] == colour)
            return true;
    }
    return false;
}

static bool touches(const Board *board, Colour colour, Point point) {
    return board_chains_beside(board, point, colour).count > 0;
}

static bool jumps(const Board *board, Colour colour, Point point) {
    if (touches(board, BLACK, point) || touches(board, WHITE, point))
        return false;
    int size = board->size;
    for (int stone = 0; stone < board_points(board); stone++) {
        int rows = abs(stone / size - point / size), columns = abs(stone % size - point % size);
        if (board->stone[stone] == colour && rows + columns <= 3 && (rows >= 2 || columns >= 2))
            return true;
    }
    return false;
}

bool manner_likes(Manner manner, const Board *board, Colour colour, Point point) {
    switch (manner) {
    case MANNER_EDGE:
        return point_line(board->size, point) <= 2;
    case MANNER_CAPTURES:
        return attacks(board, colour, point);
    case MANNER_WALLS:
        return lengthens_row(board, colour, point);
    case MANNER_CENTRE:
        return point_line(board->size, point) > 3;
    case MANNER_CONTACT:
        return touches(board, opponent(colour), point);
    case MANNER_JUMPS:
        return jumps(board, colour, point);
    default:
        return false;
    }
}
