#include "tactics/eye.h"

#include "rules/count.h"

/* A larger space is territory: it all but always gives two eyes. */
enum { LARGEST_EYE = 6 };

static bool is_among(Point point, const Point *points, int count) {
    for (int i = 0; i < count; i++)
        if (points[i] == point)
            return true;
    return false;
}

/* The opponent's stones within `space` are as good as captured, and so spoil nothing. */
static bool diagonals_hold(const Board *board, Colour colour, Point point, const Point *space,
                           int length) {
    Neighbours diagonals = diagonals_of(board->size, point);
    int flaws = diagonals.count < 4;
    for (int i = 0; i < diagonals.count; i++)
        flaws += board->stone[diagonals.at[i]] == opponent(colour) &&
                 !is_among(diagonals.at[i], space, length);
    return flaws < 2;
}

bool is_true_eye(const Board *board, Colour colour, Point point) {
    if (board->stone[point] != EMPTY)
        return false;
    Neighbours around = neighbours_of(board->size, point);
    for (int i = 0; i < around.count; i++)
        if (board->stone[around.at[i]] != colour)
            return false;
    return diagonals_hold(board, colour, point, &point, 1);
}

int count_eye_spaces(const Board *board, Colour colour) {
    uint8_t own[MAX_POINTS] = {0};
    bool seen[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        own[point] = board->stone[point] == colour;
    int count = 0;
    for (int start = 0; start < board_points(board); start++) {
        if (own[start] || seen[start])
            continue;
        Point space[MAX_POINTS];
        unsigned borders;
        int length = flood_region(board->size, own, start, seen, space, &borders);
        bool is_eye = false;
        for (int i = 0; length <= LARGEST_EYE && i < length; i++)
            is_eye |= diagonals_hold(board, colour, space[i], space, length);
        count += is_eye;
    }
    return count;
}
