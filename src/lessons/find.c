/* Tasks in which the learner points at intersections: liberties, territory, or flaws of shape. */
#include "lessons/trial.h"

static bool touches_target(const Exercise *exercise, Neighbours around) {
    const Board *board = &exercise->game.board;
    for (int i = 0; i < around.count; i++)
        if (board->stone[around.at[i]] != EMPTY &&
            board->head[around.at[i]] == board->head[exercise->target])
            return true;
    return false;
}

/* Whether `point` completes a square with two black stones beside it and one of `across` on its
 * diagonal. Across from White, those two must be of different chains. */
static bool ends_square(const Board *board, Point point, Colour across) {
    int size = board->size;
    Neighbours corners = diagonals_of(size, point);
    for (int i = 0; i < corners.count; i++) {
        Point corner = corners.at[i];
        Point a = point_at(size, point / size, corner % size);
        Point b = point_at(size, corner / size, point % size);
        if (board->stone[corner] == across && board->stone[a] == BLACK &&
            board->stone[b] == BLACK && (across == BLACK || board->head[a] != board->head[b]))
            return true;
    }
    return false;
}

/* Why the empty `point` is not one of those sought; REMARK_NONE if it is. */
static Remark objection(const Exercise *exercise, const Count *count, Point point) {
    const Board *board = &exercise->game.board;
    int size = board->size;
    if (exercise->step->kind == STEP_CUTS)
        return ends_square(board, point, WHITE) ? REMARK_NONE : REMARK_NO_CUT;
    if (exercise->step->kind == STEP_TRIANGLES)
        return ends_square(board, point, BLACK) ? REMARK_NONE : REMARK_NO_TRIANGLE;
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
