#include "lessons/trial.h"

void trial_conclude(Trial *trial, AttemptResult result, Remark remark) {
    trial->attempt.result = result;
    trial->attempt.remark = remark;
}

void trial_play(Trial *trial, Point point) {
    if (game_play(&trial->game, point).legality != MOVE_LEGAL)
        game_play(&trial->game, PASS);
}

void trial_play_line(Trial *trial, const ChaseLine *line) {
    for (int i = 0; i < line->length; i++)
        trial_play(trial, line->moves[i]);
}

void trial_mark(Trial *trial, Point point) {
    trial->attempt.marked[point] = true;
    trial->attempt.count++;
}

void trial_mark_liberties(Trial *trial, Point stone) {
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(&trial->game.board, stone, liberties);
    for (int i = 0; i < count; i++)
        trial_mark(trial, liberties[i]);
}

int liberties_after_move(const Game *game, Point stone, Point point) {
    Board board = game->board;
    Colour owner = board.stone[stone];
    if (game_check(game, owner, point).legality != MOVE_LEGAL)
        return 0;
    board_play(&board, owner, point);
    return chain_liberties(&board, stone);
}

Point best_rescue(const Game *game, Point stone) {
    Point best = PASS;
    int most = 1;
    for (int point = 0; point < board_points(&game->board); point++) {
        int liberties = liberties_after_move(game, stone, point);
        if (liberties > most) {
            best = point;
            most = liberties;
        }
    }
    return best;
}
