/* Tasks about the rules themselves: taking turns, capture, atari, forbidden moves and ko. */
#include "base/text.h"
#include "lessons/trial.h"

enum { STONES_TO_PLACE = 3 };

void judge_place(Trial *trial) {
    /* Enough that one is free, whatever the learner has played. */
    static const char *const ANSWERS[] = {"G7", "C3", "C7", "G3"};
    const Board *board = &trial->game.board;
    if (trial->game.move_count >= 2 * STONES_TO_PLACE - 1) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    Point answer = PASS;
    for (int i = COUNT_OF(ANSWERS) - 1; i >= 0; i--) {
        Point point = point_parse(board->size, ANSWERS[i]);
        answer = board->stone[point] == EMPTY ? point : answer;
    }
    trial_play(trial, answer);
    trial_conclude(trial, ATTEMPT_GOING, REMARK_YOUR_TURN);
}

void judge_capture(Trial *trial) {
    Point target = trial->exercise->target;
    if (trial->game.board.stone[target] == EMPTY) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    Point rescue = best_rescue(&trial->game, target);
    if (rescue != PASS)
        trial_play(trial, rescue);
    conclude_uncaptured(trial);
}

void judge_atari(Trial *trial) {
    trial_mark_liberties(trial, trial->exercise->target);
    if (trial->attempt.count == 1)
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
    else
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_STILL_BREATHES);
}

void judge_allowed(Trial *trial) {
    trial_mark_liberties(trial, trial->move);
    trial_conclude(trial, ATTEMPT_WRONG, REMARK_ALLOWED);
}

/* White's way out of an atari that the learner has just given; PASS if there is none. */
static Point answer_to_threat(const Trial *trial) {
    const Board *board = &trial->game.board;
    Neighbours chains = board_chains_beside(board, trial->move, WHITE);
    for (int i = 0; i < chains.count; i++)
        if (chain_liberties(board, chains.at[i]) == 1)
            return best_rescue(&trial->game, chains.at[i]);
    return PASS;
}

void judge_ko(Trial *trial) {
    Point ko_stone = trial->game.moves[0].point;
    if (trial->game.board.stone[ko_stone] == EMPTY) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    Point answer = answer_to_threat(trial);
    if (answer != PASS) {
        trial_play(trial, answer);
        trial_conclude(trial, ATTEMPT_GOING, REMARK_KO_ANSWERED);
    } else {
        trial_play(trial, best_rescue(&trial->game, ko_stone));
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_KO_FILLED);
    }
}
