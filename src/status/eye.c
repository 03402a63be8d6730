#include "status/eye.h"

bool is_true_eye(const Board *board, Colour colour, Point point) {
    if (board->stone[point] != EMPTY)
        return false;
    Neighbours around = neighbours_of(board->size, point);
    for (int i = 0; i < around.count; i++)
        if (board->stone[around.at[i]] != colour)
            return false;
    Neighbours diagonals = diagonals_of(board->size, point);
    int flaws = diagonals.count < 4;
    for (int i = 0; i < diagonals.count; i++)
        flaws += board->stone[diagonals.at[i]] == opponent(colour);
    return flaws < 2;
}
