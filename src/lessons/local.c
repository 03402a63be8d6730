#include "lessons/local.h"

#include "tactics/safe.h"

Local local_of(const Exercise *exercise, const Game *game) {
    Local local = {exercise, game->board, game_to_move(game), NO_POINT};
    Point last = game_recent_point(game, 0);
    if (last < 0)
        return local;
    Neighbours around = neighbours_of(local.board.size, last);
    for (int i = 0; i < around.count; i++)
        if (game_check(game, local.to_move, around.at[i]).legality == MOVE_REPEATS)
            local.ko = around.at[i];
    return local;
}

Local local_after(const Local *local, Point point) {
    Local after = {local->exercise, local->board, opponent(local->to_move), NO_POINT};
    if (point != PASS)
        after.ko = ko_after(&after.board, point, board_play(&after.board, local->to_move, point));
    return after;
}

bool local_proves(const Local *local, Question question) {
    int budget = SOLVER_NODES;
    question.to_move = local->to_move;
    question.ko = local->ko;
    return solve(&local->board, &local->exercise->zone, &question, &budget) == ANSWER_YES;
}

bool local_is_joined(const Local *local, Point stone) {
    Point chain[MAX_POINTS];
    for (int i = chain_list_stones(&local->board, stone, chain); i-- > 0;)
        if (local->exercise->zone.wall[chain[i]] == local->board.stone[stone])
            return true;
    return false;
}

bool local_has_two_eyes(const Local *local, Point stone) {
    uint8_t owner[MAX_POINTS];
    safe_points(&local->board, owner);
    return owner[stone] == local->board.stone[stone];
}

/* How well the marked chain of `stone` is doing, from the view of the side that has just moved. */
static int standing_of(const Local *after, Point stone) {
    enum { DECIDED = 1000 };
    if (stone == NO_POINT)
        return 0;
    Colour owner = after->exercise->game.start.stone[stone];
    bool is_own = owner != after->to_move;
    if (after->board.stone[stone] != owner)
        return DECIDED;
    if (!is_own)
        return -6 * chain_liberties(&after->board, stone);
    return local_is_joined(after, stone) || local_has_two_eyes(after, stone) ? DECIDED : 0;
}

/* What ends the fight comes first; then captures, taking liberties, and roomy points. */
static int promise_of(const Local *local, Point point) {
    Local after = local_after(local, point);
    int promise = standing_of(&after, local->exercise->target) +
                  standing_of(&after, local->exercise->rival) +
                  30 * board_captures_at(&local->board, local->to_move, point);
    Neighbours around = neighbours_of(after.board.size, point);
    for (int i = 0; i < around.count; i++)
        promise += after.board.stone[around.at[i]] == EMPTY ? 2 : 0;
    int liberties = chain_liberties(&after.board, point);
    return promise + (liberties == 1 ? -10 : liberties > 2 ? 3 : 0);
}

int local_moves(const Local *local, const Game *game, Point *moves) {
    int promises[MAX_POINTS], count = 0;
    for (int point = 0; point < board_points(&local->board); point++) {
        if (local->exercise->zone.wall[point] != EMPTY ||
            game_check(game, local->to_move, point).legality != MOVE_LEGAL)
            continue;
        promises[point] = promise_of(local, point);
        int place = count++;
        for (; place > 0 && promises[moves[place - 1]] < promises[point]; place--)
            moves[place] = moves[place - 1];
        moves[place] = point;
    }
    return count;
}
