/* Tasks about territory: where to begin, closing a border, and ending the game. */
#include "lessons/trial.h"

static bool is_good_opening(int size, Point point) {
    return point_line(size, point) == 3 || point_line(size, point) == 4;
}

void judge_opening(Trial *trial) {
    int size = trial->game.board.size;
    if (is_good_opening(size, trial->move)) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    for (int point = 0; point < size * size; point++)
        if (is_good_opening(size, point))
            trial_mark(trial, point);
    bool low = point_line(size, trial->move) < 3;
    trial_conclude(trial, ATTEMPT_WRONG, low ? REMARK_TOO_LOW : REMARK_CENTRE);
}

static int enclosed_after(const Game *game, Point point) {
    if (game_check(game, BLACK, point).legality != MOVE_LEGAL)
        return 0;
    Board after = game->board;
    board_play(&after, BLACK, point);
    Count count;
    count_board(&after, &game->rules, NULL, &count);
    return count.enclosed[BLACK];
}

/* Closing the border a step further back is right too; fencing off a scrap of it is not. */
void judge_closing(Trial *trial) {
    const Game *before = &trial->exercise->game;
    Point gap = 0;
    for (int point = 0; point < board_points(&before->board); point++)
        if (enclosed_after(before, point) > enclosed_after(before, gap))
            gap = point;
    trial->attempt.count = enclosed_after(before, trial->move);
    if (2 * trial->attempt.count > enclosed_after(before, gap)) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    trial_play(trial, gap);
    trial_conclude(trial, ATTEMPT_WRONG, REMARK_BORDER_OPEN);
}

static void punish_invasion(Trial *trial) {
    ChaseLine line;
    chase_catches(&trial->game.board, trial->move, WHITE, LOOSE_NET, &line);
    trial_play_line(trial, &line);
    trial_conclude(trial, ATTEMPT_WRONG, REMARK_INVADER_DIES);
}

/* The liberties of the dead stones; 0 once they are off the board. */
static int dead_liberties(const Exercise *exercise, const Board *board) {
    Point target = exercise->target;
    return target != NO_POINT && board->stone[target] == WHITE ? chain_liberties(board, target) : 0;
}

void judge_finish(Trial *trial) {
    const Exercise *exercise = trial->exercise;
    int before = dead_liberties(exercise, &exercise->game.board);
    int after = dead_liberties(exercise, &trial->game.board);
    Count count;
    game_count(&exercise->game, &count);
    if (trial->move == PASS) {
        if (game_phase(&trial->game) == PHASE_PLAYING)
            trial_play(trial, PASS);
        if (after > 0)
            trial_conclude(trial, ATTEMPT_WRONG, REMARK_PASSED_EARLY);
        else
            trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
    } else if (count.owner[trial->move] == WHITE) {
        punish_invasion(trial);
    } else if (after < before) {
        trial_play(trial, PASS);
        trial_conclude(trial, ATTEMPT_GOING, after > 0 ? REMARK_KEEP_GOING : REMARK_NOW_PASS);
    } else {
        trial_conclude(trial, ATTEMPT_WRONG, after > 0 ? REMARK_STILL_BREATHES : REMARK_OWN_POINT);
    }
    if (after > 0 && trial->move != PASS && count.owner[trial->move] != WHITE)
        trial_mark_liberties(trial, exercise->target);
}
