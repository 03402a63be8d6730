/* Tasks about running: saving stones from atari, and catching them in a ladder or a net. */
#include "lessons/trial.h"

enum { CHASE_NODES = 100000 };

bool chase_catches(const Board *board, Point target, Colour to_move, int quiet_moves,
                   ChaseLine *line) {
    Chase chase = {.target = target, .to_move = to_move, .ko = NO_POINT, .nodes = CHASE_NODES};
    for (; chase.quiet_moves <= quiet_moves; chase.quiet_moves++)
        if (chase_read(board, &chase, line) == FATE_CAPTURED)
            return true;
    return false;
}

/* That the judges' own reading finds no capture is too little: a chain may be lost more slowly. */
static bool is_clearly_free(const Board *board, Point target) {
    Chase chase = {target, BLACK, NO_POINT, SLOW_CHASE, .nodes = CHASE_NODES};
    return chain_liberties(board, target) > 2 && chase_read(board, &chase, NULL) == FATE_SURVIVES;
}

void conclude_uncaptured(Trial *trial) {
    Point target = trial->exercise->target;
    bool has_run = game_to_move(&trial->game) == BLACK;
    bool is_free = has_run && is_clearly_free(&trial->game.board, target);
    trial_mark_liberties(trial, target);
    trial_conclude(trial, ATTEMPT_WRONG, is_free ? REMARK_ESCAPED : REMARK_STILL_BREATHES);
}

Point chase_hint(const Board *board, Point target) {
    ChaseLine line;
    if (board->stone[target] == EMPTY || !chase_catches(board, target, BLACK, LOOSE_NET, &line))
        return NO_POINT;
    return line.moves[0];
}

void judge_escape(Trial *trial) {
    Point target = trial->exercise->target;
    ChaseLine line;
    if (chase_catches(&trial->game.board, target, WHITE, NET, &line)) {
        trial_play_line(trial, &line);
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_CAPTURED);
    } else {
        trial_mark_liberties(trial, target);
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
    }
}

/* Of White's moves after which the target cannot be caught, the one that gives it most liberties.
 */
static Point way_out(const Game *game, Point target) {
    Point best = PASS;
    int most = 1;
    for (int point = 0; point < board_points(&game->board); point++) {
        int liberties = liberties_after_move(game, target, point);
        if (liberties <= most)
            continue;
        Board after = game->board;
        board_play(&after, WHITE, point);
        if (!chase_catches(&after, target, BLACK, LOOSE_NET, NULL)) {
            best = point;
            most = liberties;
        }
    }
    return best;
}

/* Black's atari that leaves White the least room to run; PASS if none is safe to play. */
static Point tightest_atari(const Game *game, Point target) {
    Point liberties[MAX_POINTS], best = PASS;
    if (chain_list_liberties(&game->board, target, liberties) != 2)
        return PASS;
    int least = MAX_POINTS;
    for (int i = 0; i < 2; i++) {
        if (board_liberties_after(&game->board, BLACK, liberties[i]) < 2)
            continue;
        Board after = game->board;
        board_play(&after, BLACK, liberties[i]);
        int room = board_liberties_after(&after, WHITE, liberties[1 - i]);
        if (room < least) {
            best = liberties[i];
            least = room;
        }
    }
    return best;
}

/* Black chases on for as long as he can, so that the learner sees where the chase breaks down. */
static void show_escape(Trial *trial, Point target) {
    for (Point run; (run = way_out(&trial->game, target)) != PASS;) {
        trial_play(trial, run);
        Point atari = tightest_atari(&trial->game, target);
        if (atari == PASS ||
            trial->game.move_count - trial->exercise->game.move_count + 2 > MAX_ANSWER)
            return;
        trial_play(trial, atari);
    }
}

void judge_chase(Trial *trial) {
    Point target = trial->exercise->target;
    if (trial->game.board.stone[target] == EMPTY) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    ChaseLine line;
    if (chase_catches(&trial->game.board, target, WHITE, LOOSE_NET, &line)) {
        trial_play(trial, line.moves[0]);
        trial_mark_liberties(trial, target);
        trial_conclude(trial, ATTEMPT_GOING, REMARK_KEEP_GOING);
    } else {
        show_escape(trial, target);
        conclude_uncaptured(trial);
    }
}
