#include "play/marking.h"

#include <assert.h>

void marking_set(Game *game, Point stone, bool is_dead) {
    if (game->dead[stone] != is_dead)
        game_toggle_dead(game, stone);
}

int marking_differences(const Game *game, const bool *proposal, Point *stones) {
    const Board *board = &game->board;
    int count = 0;
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] != EMPTY && board->head[point] == point &&
            proposal[point] != game->dead[point])
            stones[count++] = (Point)point;
    return count;
}

void marking_propose(Game *game, const bool *proposal) {
    Point stones[MAX_POINTS];
    for (int i = marking_differences(game, proposal, stones); i-- > 0;)
        game_toggle_dead(game, stones[i]);
}

void marking_accept_against_computer(Game *game, const bool *proposal) {
    Point stones[MAX_POINTS];
    if (marking_differences(game, proposal, stones) > 0) {
        game_resume(game);
        return;
    }
    game_accept_dead(game, BLACK);
    game_accept_dead(game, WHITE);
}

bool marking_may_reopen(const Game *game) {
    return game_outcome(game).reason == END_COUNT && game->resumed_at == 0 &&
           game->move_count < MAX_MOVES;
}

void marking_reopen(Game *game) {
    assert(marking_may_reopen(game));
    game->rules = rules_with_marking(&game->rules, true);
    game->accepted[BLACK] = game->accepted[WHITE] = false;
}

int marking_left_to_capture(const Game *game, const bool *dead, bool *stones) {
    Colour owner = opponent(game_to_move(game));
    int count = 0;
    for (int point = 0; point < board_points(&game->board); point++) {
        stones[point] = dead[point] && game->board.stone[point] == owner && !game_marks_dead(game);
        count += stones[point];
    }
    return count;
}
