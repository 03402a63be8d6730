/* Tasks that hang on one key point: two eyes and connection, each to be made or to be denied. */
#include "lessons/trial.h"
#include "tactics/safe.h"

/* Something that the owner of the marked stones wants for them. */
typedef bool Aim(const Exercise *exercise, const Board *board);

static bool has_two_eyes(const Exercise *exercise, const Board *board) {
    uint8_t owner[MAX_POINTS];
    safe_points(board, owner);
    return owner[exercise->target] == exercise->game.start.stone[exercise->target];
}

static bool is_one_chain(const Exercise *exercise, const Board *board) {
    for (int point = 0; point < board_points(board); point++)
        if (exercise->marked[point] &&
            (board->stone[point] == EMPTY || board->head[point] != board->head[exercise->target]))
            return false;
    return true;
}

/* Where a stone of `colour` would reach the aim; PASS if nowhere. */
static Point key_point(const Exercise *exercise, const Game *game, Colour colour, Aim *aim) {
    for (int point = 0; point < board_points(&game->board); point++) {
        if (game_check(game, colour, point).legality != MOVE_LEGAL)
            continue;
        Board after = game->board;
        board_play(&after, colour, point);
        if (aim(exercise, &after))
            return point;
    }
    return PASS;
}

/* If Black has not reached the aim, White takes the point that would have. */
static void judge_making(Trial *trial, Aim *aim, Remark failure) {
    const Exercise *exercise = trial->exercise;
    if (aim(exercise, &trial->game.board)) {
        trial_mark_liberties(trial, exercise->target);
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    trial_play(trial, key_point(exercise, &exercise->game, BLACK, aim));
    trial_conclude(trial, ATTEMPT_WRONG, failure);
}

/* If White can still reach the aim, he does. */
static void judge_denying(Trial *trial, Aim *aim, Remark failure) {
    Point key = key_point(trial->exercise, &trial->game, WHITE, aim);
    if (key == PASS) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    trial_play(trial, key);
    trial_mark_liberties(trial, trial->exercise->target);
    trial_conclude(trial, ATTEMPT_WRONG, failure);
}

void judge_live(Trial *trial) {
    judge_making(trial, has_two_eyes, REMARK_EYES_LOST);
}

void judge_kill(Trial *trial) {
    judge_denying(trial, has_two_eyes, REMARK_WHITE_LIVES);
}

void judge_connect(Trial *trial) {
    judge_making(trial, is_one_chain, REMARK_WHITE_CUTS);
}

void judge_cut(Trial *trial) {
    judge_denying(trial, is_one_chain, REMARK_WHITE_CONNECTS);
}
