#include "tactics/first_capture.h"

enum { POSITIONS = 4000, FEW_LIBERTIES = 3 };

/* The last liberty of some chain of `colour`, or NO_POINT. */
static Point last_liberty(const Board *board, Colour colour) {
    Point liberties[MAX_POINTS];
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] == colour && chain_liberties(board, (Point)point) == 1 &&
            chain_list_liberties(board, (Point)point, liberties))
            return liberties[0];
    return NO_POINT;
}

static bool gives_atari(const Board *board, Colour colour, Point point) {
    Neighbours enemies = board_chains_beside(board, point, opponent(colour));
    for (int i = 0; i < enemies.count; i++)
        if (chain_liberties(board, enemies.at[i]) == 2)
            return true;
    return false;
}

/* The first move of a capture that `colour` forces by at most `ataris` ataris; or NO_POINT. */
static Point forced_capture(const Board *board, Colour colour, int ataris, int *budget) {
    Point capture = last_liberty(board, opponent(colour)), forced = last_liberty(board, colour);
    for (int i = 0; capture == NO_POINT && ataris > 0 && i < board_points(board); i++) {
        Point point = (Point)i;
        if (board->stone[point] != EMPTY || (forced != NO_POINT && point != forced) ||
            !gives_atari(board, colour, point) || board_is_suicide(board, colour, point) ||
            (*budget)-- <= 0)
            continue;
        Board after = *board;
        board_play(&after, colour, point);
        if (last_liberty(&after, colour) != NO_POINT)
            continue;
        Point escape = last_liberty(&after, opponent(colour));
        if (board_play(&after, opponent(colour), escape) < 0 ||
            forced_capture(&after, colour, ataris - 1, budget) != NO_POINT)
            capture = point;
    }
    return capture;
}

/* Marks the liberties of `colour`'s chains that have few, and the points beside those. */
static void mark_surroundings(const Board *board, Colour colour, bool *marks) {
    for (int head = 0; head < board_points(board); head++) {
        if (board->stone[head] != colour || board->head[head] != head ||
            chain_liberties(board, (Point)head) > FEW_LIBERTIES)
            continue;
        Point liberties[MAX_POINTS];
        for (int i = chain_list_liberties(board, (Point)head, liberties); i-- > 0;) {
            Neighbours around = neighbours_of(board->size, liberties[i]);
            marks[liberties[i]] = true;
            for (int j = 0; j < around.count; j++)
                marks[around.at[j]] |= board->stone[around.at[j]] == EMPTY;
        }
    }
}

static Point forced_within(const Board *board, Colour colour, Reach reach, int *budget);

static bool has_defence(const Board *board, Colour defender, Reach reach, int *budget) {
    Colour attacker = opponent(defender);
    if (forced_within(board, attacker, reach, budget) == NO_POINT ||
        forced_capture(board, defender, reach.ataris, budget) != NO_POINT)
        return true;
    bool near[MAX_POINTS] = {0};
    mark_surroundings(board, defender, near);
    for (int point = 0; point < board_points(board); point++) {
        if (!near[point] || board_is_self_atari(board, defender, (Point)point))
            continue;
        Board after = *board;
        board_play(&after, defender, (Point)point);
        if (forced_within(&after, attacker, reach, budget) == NO_POINT)
            return true;
    }
    return false;
}

static Point forced_within(const Board *board, Colour colour, Reach reach, int *budget) {
    Point move = forced_capture(board, colour, reach.ataris, budget);
    if (move != NO_POINT || reach.quiet_moves-- == 0)
        return move;
    bool near[MAX_POINTS] = {0};
    mark_surroundings(board, opponent(colour), near);
    for (int point = 0; point < board_points(board) && *budget > 0; point++) {
        if (!near[point] || board_is_self_atari(board, colour, (Point)point))
            continue;
        Board after = *board;
        board_play(&after, colour, (Point)point);
        (*budget)--;
        if (!has_defence(&after, opponent(colour), reach, budget))
            return (Point)point;
    }
    return NO_POINT;
}

/* The quickest way comes first, so that each move brings the capture nearer. */
Point first_capture_read(const Board *board, Colour colour, Reach reach) {
    int budget = POSITIONS;
    Point move = NO_POINT;
    for (int ataris = 0; move == NO_POINT && ataris < reach.ataris; ataris = 2 * ataris + 1)
        move = forced_capture(board, colour, ataris, &budget);
    for (int quiet = 0; move == NO_POINT && quiet <= reach.quiet_moves; quiet++)
        move = forced_within(board, colour, (Reach){reach.ataris, quiet}, &budget);
    return move;
}
