#include "judge/playouts.h"

#include "base/random.h"
#include "rules/count.h"

enum {
    PLAYOUTS = 400,
    LARGEST_SACRIFICE = 3, /* stones; giving up more would break a seki */
};

typedef struct {
    Board board;
    Point ko;
    Random *random;
} Playout;

static bool is_own_eye(const Board *board, Colour colour, Point point) {
    Neighbours around = board_neighbours(board, point);
    for (int i = 0; i < around.count; i++)
        if (board->stone[around.at[i]] != colour || chain_liberties(board, around.at[i]) == 1)
            return false;
    return true;
}

static int length_after(const Board *board, Colour colour, Point point) {
    Neighbours friends = board_chains_beside(board, point, colour);
    int length = 1;
    for (int i = 0; i < friends.count; i++)
        length += chain_length(board, friends.at[i]);
    return length;
}

static bool is_sensible(const Playout *playout, Colour colour, Point point) {
    const Board *board = &playout->board;
    if (board->stone[point] != EMPTY || point == playout->ko || !board_has_point(board, point) ||
        is_own_eye(board, colour, point) || board_is_suicide(board, colour, point))
        return false;
    return length_after(board, colour, point) <= LARGEST_SACRIFICE ||
           !board_is_self_atari(board, colour, point);
}

static Point last_liberty(const Board *board, Point stone) {
    Point liberties[MAX_POINTS];
    if (board->stone[stone] == EMPTY || chain_liberties(board, stone) != 1)
        return NO_POINT;
    chain_list_liberties(board, stone, liberties);
    return liberties[0];
}

/* Captures the last stone, saves what it threatens, or plays beside it: a random game in which
 * nobody answers loses every group that has a cutting point. */
static Point answer(Playout *playout, Colour colour, Point last) {
    const Board *board = &playout->board;
    Point urgent = last_liberty(board, last);
    Neighbours around = board_neighbours(board, last);
    for (int i = 0; urgent == NO_POINT && i < around.count; i++)
        urgent = last_liberty(board, around.at[i]);
    if (urgent == NO_POINT && random_below(playout->random, 2))
        urgent = around.at[random_below(playout->random, around.count)];
    bool is_sound = urgent != NO_POINT && is_sensible(playout, colour, urgent) &&
                    !board_is_self_atari(board, colour, urgent);
    return is_sound ? urgent : NO_POINT;
}

static Point any_move(Playout *playout, Colour colour) {
    Point empty[MAX_POINTS];
    int count = 0;
    for (int point = 0; point < board_points(&playout->board); point++)
        if (playout->board.stone[point] == EMPTY)
            empty[count++] = (Point)point;
    while (count > 0) {
        int drawn = random_below(playout->random, count);
        if (is_sensible(playout, colour, empty[drawn]))
            return empty[drawn];
        empty[drawn] = empty[--count];
    }
    return PASS;
}

static void play(Playout *playout, Colour colour, Point point) {
    Board *board = &playout->board;
    bool took_one = point != PASS && board_play(board, colour, point) == 1;
    playout->ko =
        took_one && chain_length(board, point) == 1 ? last_liberty(board, point) : NO_POINT;
}

static void play_out(Playout *playout, Colour colour) {
    Point last = PASS;
    for (int left = 3 * board_points(&playout->board), passes = 0; left > 0 && passes < 2; left--) {
        Point point = last == PASS ? NO_POINT : answer(playout, colour, last);
        last = point != NO_POINT ? point : any_move(playout, colour);
        play(playout, colour, last);
        passes = last == PASS ? passes + 1 : 0;
        colour = opponent(colour);
    }
}

void ownership_by_playouts(const Board *board, float *ownership) {
    const Rules by_area = {.size = board->size};
    Random random = {board->hash};
    int sums[MAX_POINTS] = {0};
    for (int i = 0; i < PLAYOUTS; i++) {
        Playout playout = {*board, NO_POINT, &random};
        play_out(&playout, i % 2 ? WHITE : BLACK);
        Count count;
        count_board(&playout.board, &by_area, NULL, &count);
        for (int point = 0; point < board_points(board); point++)
            sums[point] += colour_sign(count.owner[point]);
    }
    for (int point = 0; point < board_points(board); point++)
        ownership[point] = (float)sums[point] / PLAYOUTS;
}
