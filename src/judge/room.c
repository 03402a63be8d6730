/* The network gives Black the whole of a 9x9 board with five handicap stones. It may be right, but
 * no game is over at that point, least of all one between people. */
#include "judge/gain.h"

enum {
    SMALLEST_ROOM = 12, /* in empty points; or a third of a tiny board */
    POINTS_A_STONE = 2, /* that a loose stone holds; one in a wall holds twice as many */
    SHORTEST_WALL = 3,
};

static int points_held(const Board *board, const Point *region, int length, Colour owner,
                       bool has_border) {
    bool counted[MAX_POINTS] = {0};
    int held = 0;
    for (int i = 0; i < length; i++) {
        Neighbours around = neighbours_of(board->size, region[i]);
        for (int j = 0; j < around.count; j++) {
            Point stone = around.at[j];
            if (board->stone[stone] != owner || counted[stone])
                continue;
            counted[stone] = true;
            bool is_wall = has_border && chain_length(board, stone) >= SHORTEST_WALL;
            held += POINTS_A_STONE * (is_wall ? 2 : 1);
        }
    }
    return held;
}

int mark_room_to_invade(const Finish *finish, Colour attacker, bool *marks) {
    const Board *board = &finish->game->board;
    uint8_t living[MAX_POINTS] = {0};
    bool has_border = false; /* without one, the claim is that nothing can live anywhere */
    for (int point = 0; point < board_points(board); point++) {
        living[point] = finish->status->dead[point] ? EMPTY : board->stone[point];
        has_border |= living[point] == attacker;
    }
    bool seen[MAX_POINTS] = {0};
    int marked = 0;
    for (int start = 0; start < board_points(board); start++) {
        if (living[start] != EMPTY || seen[start] || finish->owner[start] == attacker)
            continue;
        Point region[MAX_POINTS];
        unsigned borders = 0;
        int length = flood_region(board->size, living, (Point)start, seen, region, &borders);
        int empty = 0;
        for (int i = 0; i < length; i++)
            empty += board->stone[region[i]] == EMPTY;
        if ((empty < SMALLEST_ROOM && 3 * empty < board_points(board)) ||
            empty <= points_held(board, region, length, opponent(attacker), has_border))
            continue;
        for (int i = 0; i < length; i++)
            marks[region[i]] |= board->stone[region[i]] == EMPTY;
        marked += empty;
    }
    return marked;
}
