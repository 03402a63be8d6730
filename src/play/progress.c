#include "play/progress.h"

bool is_early_to_hand_over(const Game *game, const Ending *ending) {
    return ending->open_count > board_points(&game->board) / 4;
}

/* The lead is the one at which the computer would give up itself. */
bool is_clearly_won(const Game *game, const Decision *decision) {
    int points = board_points(&game->board);
    return game->move_count >= points / 4 && decision->estimate.win > 0.99f &&
           decision->estimate.lead > 8 + (float)points / 10;
}
