/* Tasks about shape that need no reading: where a move lies, and how many liberties it makes.
 *
 * These say only that a move is not of the kind asked for, never that it is bad. */
#include <stdlib.h>

#include "lessons/trial.h"

enum { LONGEST_LINK = 3 };

/* By the shorter and the longer side of the rectangle that two points span. */
static const unsigned LINKS[2][LONGEST_LINK + 1] = {
    {0, LINK_TOUCH, LINK_JUMP, LINK_LONG_JUMP},
    {0, LINK_DIAGONAL, LINK_KNIGHT, LINK_LARGE_KNIGHT},
};

typedef struct {
    unsigned links, support; /* as in a Pattern, but all that there are */
    int nearest;             /* unmarked stone */
} Surroundings;

static Surroundings surroundings_of(const Exercise *exercise, Point point) {
    const Board *board = &exercise->game.board;
    Surroundings found = {.nearest = MAX_SIZE};
    for (int stone = 0; stone < board_points(board); stone++) {
        if (board->stone[stone] == EMPTY)
            continue;
        int rows = abs(stone / board->size - point / board->size);
        int columns = abs(stone % board->size - point % board->size);
        int longer = rows > columns ? rows : columns, shorter = rows + columns - longer;
        unsigned link = shorter <= 1 && longer <= LONGEST_LINK ? LINKS[shorter][longer] : 0;
        if (exercise->marked[stone]) {
            found.links |= link;
            continue;
        }
        if (board->stone[stone] == BLACK)
            found.support |= link;
        if (longer < found.nearest)
            found.nearest = longer;
    }
    return found;
}

static bool is_near_edge(int size, int coordinate, int lines) {
    return coordinate < lines || coordinate >= size - lines;
}

/* Why `point` does not fit the step's pattern; REMARK_NONE if it does. */
static Remark misfit(const Exercise *exercise, Point point) {
    const Pattern *pattern = &exercise->step->pattern;
    int size = exercise->game.board.size, line = point_line(size, point);
    Surroundings around = surroundings_of(exercise, point);
    if (pattern->links && !(pattern->links & around.links))
        return REMARK_UNLINKED;
    if (line < pattern->lowest)
        return REMARK_HIGHER;
    if (pattern->in_corner && !(is_near_edge(size, point / size, pattern->highest) &&
                                is_near_edge(size, point % size, pattern->highest)))
        return REMARK_NO_CORNER;
    if (pattern->highest && line > pattern->highest)
        return REMARK_LOWER;
    if (pattern->support && !(pattern->support & around.support))
        return REMARK_UNSUPPORTED;
    return around.nearest <= pattern->room ? REMARK_CROWDED : REMARK_NONE;
}

void judge_pattern(Trial *trial) {
    Remark remark = misfit(trial->exercise, trial->move);
    trial_conclude(trial, remark == REMARK_NONE ? ATTEMPT_SOLVED : ATTEMPT_WRONG, remark);
}

void judge_breathing(Trial *trial) {
    const Game *before = &trial->exercise->game;
    Point target = trial->exercise->target;
    trial_mark_liberties(trial, target);
    if (trial->attempt.count == liberties_after_move(before, target, best_rescue(before, target)))
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
    else
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_FEW_LIBERTIES);
}
