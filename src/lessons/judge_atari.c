/* Tasks that turn on an atari: a double one, one as a ko threat, and one that guards a cut. */
#include "lessons/trial.h"

static int marked_in_atari(const Exercise *exercise, const Board *board) {
    int count = 0;
    for (int point = 0; point < board_points(board); point++)
        count += exercise->marked[point] && board->stone[point] == WHITE &&
                 chain_liberties(board, point) == 1;
    return count;
}

/* White's move that leaves the fewest marked stones in atari, or PASS if none helps; `left` gets
 * their number. */
static Point least_loss(const Trial *trial, int *left) {
    Point best = PASS;
    *left = marked_in_atari(trial->exercise, &trial->game.board);
    for (int point = 0; *left > 0 && point < board_points(&trial->game.board); point++) {
        if (game_check(&trial->game, WHITE, point).legality != MOVE_LEGAL)
            continue;
        Board after = trial->game.board;
        board_play(&after, WHITE, point);
        int count = marked_in_atari(trial->exercise, &after);
        if (count < *left) {
            best = point;
            *left = count;
        }
    }
    return best;
}

void judge_fork(Trial *trial) {
    const Exercise *exercise = trial->exercise;
    if (trial->game.captures[BLACK] > 0) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    int left;
    Point answer = least_loss(trial, &left);
    if (answer != PASS || left > 0)
        trial_play(trial, answer);
    if (marked_in_atari(exercise, &exercise->game.board) > 0)
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_FORK_LOST);
    else if (left == 0)
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_ONE_ATARI);
    else
        trial_conclude(trial, ATTEMPT_GOING, REMARK_FORKED);
}

/* The longest white chain that the learner's move has put in atari; NO_POINT if there is none. */
static Point threatened_chain(const Trial *trial) {
    const Board *board = &trial->game.board;
    Neighbours chains = board_chains_beside(board, trial->move, WHITE);
    Point longest = NO_POINT;
    for (int i = 0; i < chains.count; i++)
        if (chain_liberties(board, chains.at[i]) == 1 &&
            (longest == NO_POINT ||
             chain_length(board, chains.at[i]) > chain_length(board, longest)))
            longest = chains.at[i];
    return longest;
}

/* White has taken a ko that leaves the target in atari, and answers only what would cost more. */
void judge_threat(Trial *trial) {
    const Board *board = &trial->game.board;
    Point target = trial->exercise->target, ko_stone = trial->game.moves[0].point;
    if (board->stone[ko_stone] == EMPTY) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    Point chain = threatened_chain(trial);
    trial->attempt.count = chain == NO_POINT ? 0 : chain_length(board, chain);
    if (trial->attempt.count > chain_length(board, target)) {
        trial_play(trial, best_rescue(&trial->game, chain));
        trial_conclude(trial, ATTEMPT_GOING, REMARK_KO_ANSWERED);
        return;
    }
    Point liberties[MAX_POINTS];
    chain_list_liberties(board, target, liberties);
    trial_play(trial, liberties[0]);
    trial_conclude(trial, ATTEMPT_WRONG,
                   chain == NO_POINT ? REMARK_NO_THREAT : REMARK_SMALL_THREAT);
}

bool is_cut(const Exercise *exercise) {
    return exercise->game.board.stone[exercise->target] == WHITE;
}

/* White cuts whenever he may, and the learner must then show that the stone is caught. */
void judge_guard(Trial *trial) {
    Point cut = trial->exercise->target;
    if (is_cut(trial->exercise)) {
        judge_chase(trial);
        return;
    }
    if (game_play(&trial->game, cut).legality != MOVE_LEGAL) {
        if (trial->exercise->step->kind == STEP_MOUTH)
            trial_conclude(trial, ATTEMPT_WRONG, REMARK_SOLID);
        else
            trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
    } else if (chase_catches(&trial->game.board, cut, BLACK, LOOSE_NET, NULL)) {
        trial_mark_liberties(trial, cut);
        trial_conclude(trial, ATTEMPT_GOING, REMARK_CUT_TRIED);
    } else {
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_CUT_HOLDS);
    }
}
