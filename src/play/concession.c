#include "play/concession.h"

static int stones_on_board(const Game *game) {
    int stones = 0;
    for (int point = 0; point < board_points(&game->board); point++)
        stones += game->board.stone[point] != EMPTY;
    return stones;
}

/* Measured in stones played, so that neither a handicap nor a run of passes shortens it. */
static bool is_opening(const Game *game) {
    int captured = game->captures[BLACK] + game->captures[WHITE];
    int played = stones_on_board(game) + captured - game->rules.handicap;
    return 4 * played < board_points(&game->board);
}

/* A finished game has stones on about two points in three. */
static bool is_nearly_full(const Game *game) {
    return 5 * stones_on_board(game) >= 3 * board_points(&game->board);
}

/* A game with many handicap stones, or from a set-up position, can end in fewer moves than the
 * player needs to call it hopeless. A close one is worth counting. */
static bool ends_far_behind(const Game *game, const Decision *decision) {
    bool passes = decision->point == PASS;
    float margin = (float)(passes ? game->rules.size : 2 * game->rules.size);
    return (passes || is_nearly_full(game)) && !rules_is_capture_go(&game->rules) &&
           decision->estimate.win < 0.05f && decision->estimate.lead < -margin;
}

bool is_lost_game(const Game *game, const Decision *decision) {
    return !is_opening(game) && (decision->hopeless || ends_far_behind(game, decision));
}

Concession concession_due(const Game *game, const Decision *decision, Concession made) {
    bool passes = decision->point == PASS;
    bool comes_to_count = passes && game_passes(game) > 0;
    if (comes_to_count || !is_lost_game(game, decision))
        return CONCESSION_NONE;
    Concession due = passes || is_nearly_full(game) ? CONCESSION_RESIGNATION : CONCESSION_OFFER;
    return due > made ? due : CONCESSION_NONE;
}
