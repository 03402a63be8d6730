/* Winning a capturing race: of two chains that touch, whichever side plays first takes the other.
 */
#include "coach/merit.h"
#include "tactics/solver.h"

enum { MOST_LIBERTIES = 5, LARGEST_ZONE = 12, RACE_NODES = 8000 };

/* Both chains change hands with the move. */
static const float RACE_SWING = 0.9f;

static bool is_racing(const Comparison *comparison, const Reason *chain) {
    return chain->liberties > 1 && chain->liberties <= MOST_LIBERTIES && chain->count > 1 &&
           swing_of(comparison, chain) > RACE_SWING;
}

/* Stones whose fate does not hang on the move are the walls of the fight. */
static bool solver_captures(const Comparison *comparison, const Board *board, Point target,
                            Point ko) {
    bool walls[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY || board->head[point] == board->head[target])
            continue;
        Reason chain = reason_about(REASON_WIN_RACE, board, point);
        float sign = board->stone[point] == comparison->colour ? 1 : -1;
        walls[point] = sign * share_of(&comparison->with, &chain) > 0 &&
                       sign * share_of(&comparison->without, &chain) > 0;
    }
    Zone zone;
    Question question = {GOAL_CAPTURE, opponent(board->stone[target]), opponent(comparison->colour),
                         target, .ko = ko};
    int budget = RACE_NODES;
    return zone_around(board, target, walls, &zone) <= LARGEST_ZONE &&
           solve(board, &zone, &question, &budget) == ANSWER_YES;
}

/* With the opponent to move. */
static bool is_captured(const Comparison *comparison, const Board *board, Point target, Point ko) {
    return is_caught(board, target, opponent(comparison->colour), ko, 1) ||
           solver_captures(comparison, board, target, ko);
}

static bool touch(const Board *board, const Reason *chain, Point other) {
    for (int point = 0; point < board_points(board); point++) {
        Neighbours around = neighbours_of(board->size, point);
        for (int i = 0; chain->marked[point] && i < around.count; i++)
            if (board->stone[around.at[i]] != EMPTY && board->head[around.at[i]] == other)
                return true;
    }
    return false;
}

static bool is_head_of(const Board *board, Point point, Colour colour) {
    return board->stone[point] == colour && board->head[point] == point;
}

static void offer_race_against(Comparison *comparison, Reason race) {
    const Board *before = comparison->before;
    const Outlook *with = &comparison->with;
    for (int head = 0; head < board_points(before); head++) {
        if (!is_head_of(before, head, comparison->colour) || !touch(before, &race, head))
            continue;
        Reason own = reason_about(REASON_WIN_RACE, before, head);
        if (!is_racing(comparison, &own) || !is_captured(comparison, before, head, NO_POINT) ||
            !is_captured(comparison, &with->position.board, race.at, with->ko))
            continue;
        reason_add_chain(&race, before, head);
        comparison_offer(comparison, &race, (swing_of(comparison, &race) + 1) * (float)race.count);
        return;
    }
}

void offer_race(Comparison *comparison) {
    const Board *before = comparison->before;
    for (int head = 0; head < board_points(before); head++) {
        if (!is_head_of(before, head, opponent(comparison->colour)))
            continue;
        Reason race =
            reason_about(REASON_WIN_RACE, before, nearest_stone(before, head, comparison->move));
        if (is_racing(comparison, &race))
            offer_race_against(comparison, race);
    }
}
