/* Tasks in which the learner points at intersections: liberties, or territory. */
#include "lessons/trial.h"

static bool touches_target(const Exercise *exercise, Neighbours around) {
    const Board *board = &exercise->game.board;
    for (int i = 0; i < around.count; i++)
        if (board->stone[around.at[i]] != EMPTY &&
            board->head[around.at[i]] == board->head[exercise->target])
            return true;
    return false;
}

/* Why the empty `point` is not one of those sought; REMARK_NONE if it is. */
static Remark objection(const Exercise *exercise, const Count *count, Point point) {
    int size = exercise->game.board.size;
    if (exercise->step->kind == STEP_TERRITORY) {
        if (count->owner[point] == BLACK)
            return REMARK_NONE;
        return count->owner[point] == WHITE ? REMARK_WHITE_TERRITORY : REMARK_NEUTRAL;
    }
    if (touches_target(exercise, neighbours_of(size, point)))
        return REMARK_NONE;
    return touches_target(exercise, diagonals_of(size, point)) ? REMARK_DIAGONAL : REMARK_TOO_FAR;
}

Attempt judge_pointing(const Exercise *exercise, Point point) {
    const Board *board = &exercise->game.board;
    Count count;
    game_count(&exercise->game, &count);
    Remark remark = objection(exercise, &count, point);
    if (remark != REMARK_NONE)
        return (Attempt){.result = ATTEMPT_WRONG, .remark = remark};
    int left = 0;
    for (int other = 0; other < board_points(board); other++)
        left += other != point && board->stone[other] == EMPTY && !exercise->found[other] &&
                objection(exercise, &count, other) == REMARK_NONE;
    if (left == 0)
        return (Attempt){.result = ATTEMPT_SOLVED};
    return (Attempt){.result = ATTEMPT_GOING, .remark = REMARK_MORE_TO_FIND, .count = left};
}
