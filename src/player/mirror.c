/* A copier's moves are known, so the way out is a puzzle for one player. A fight at the centre
 * cannot be copied to its end, since whoever captures first there gains liberties. Random tries
 * near the centre find such a fight. */
#include "player/mirror.h"

enum { COPIES_TO_NOTICE = 3, TRIES = 400, LONGEST_WAY = 14 };

static Point image_of(const Board *board, Point point) {
    return (Point)(board_points(board) - 1 - point);
}

static bool is_copying(const Game *game, Colour colour) {
    const Board *board = &game->board;
    if (game->move_count < 2 * COPIES_TO_NOTICE || game_to_move(game) != colour)
        return false;
    for (int back = 0; back < 2 * COPIES_TO_NOTICE; back += 2) {
        Point copy = game_recent_point(game, back), own = game_recent_point(game, back + 1);
        if (own == PASS || copy != image_of(board, own))
            return false;
    }
    return true;
}

/* The points that touch, or are, the centre of the board: one, or four. */
static bool is_central(const Board *board, Point point) {
    return point_line(board->size, point) == (board->size + 1) / 2;
}

static void mark_liberties(const Board *board, Point stone, bool *marks) {
    Point liberties[MAX_POINTS];
    for (int i = chain_list_liberties(board, stone, liberties); i-- > 0;)
        marks[liberties[i]] = true;
}

/* Empty central points, the liberties of the copier's central chains, and the ways out for our own
 * stones that have little air. None is a self-atari. */
static Point random_attack(const Board *board, Colour colour, Random *random) {
    bool wanted[MAX_POINTS] = {0};
    for (int i = 0; i < board_points(board); i++) {
        Point point = (Point)i;
        if (board->stone[point] == EMPTY)
            wanted[point] |= is_central(board, point);
        else if (board->stone[point] == colour ? chain_liberties(board, point) <= 2
                                               : is_central(board, point))
            mark_liberties(board, point, wanted);
    }
    Point chosen = NO_POINT;
    for (int point = 0, seen = 0; point < board_points(board); point++)
        if (wanted[point] && !board_is_self_atari(board, colour, (Point)point) &&
            random_below(random, ++seen) == 0)
            chosen = (Point)point;
    return chosen;
}

static bool has_chain_in_atari(const Board *board, Colour colour) {
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] == colour && chain_liberties(board, (Point)point) == 1)
            return true;
    return false;
}

/* How many moves one try takes to break the symmetry, up to `longest`; 0 if it fails. A try fails,
 * too, if the copier could stop copying and capture. */
static int try_way(Board board, Colour colour, int longest, Random *random, Point *first) {
    for (int length = 1; length <= longest; length++) {
        Point move = random_attack(&board, colour, random);
        if (move == NO_POINT)
            return 0;
        *first = length == 1 ? move : *first;
        Point copy = image_of(&board, move);
        int captured = board_play(&board, colour, move);
        if (has_chain_in_atari(&board, colour))
            return 0;
        if (copy == move)
            return length;
        if (board.stone[copy] != EMPTY || board_play(&board, opponent(colour), copy) < captured)
            return captured > 0 ? length : 0;
    }
    return 0;
}

Point mirror_break(const Game *game, Colour colour, Random *random) {
    Point best = NO_POINT;
    int shortest = LONGEST_WAY + 1;
    for (int tries = is_copying(game, colour) ? TRIES : 0; tries > 0; tries--) {
        Point first = NO_POINT;
        int length = try_way(game->board, colour, shortest - 1, random, &first);
        if (length > 0 && game_check(game, colour, first).legality == MOVE_LEGAL)
            best = first, shortest = length;
    }
    return best;
}
