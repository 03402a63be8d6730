/* The levels and the adaptive opponent. */
#include "wasm/calls.h"

PageLadder call_ladder_describe(void) {
    return (PageLadder){.easy = RUNG_EASY,
                        .medium = RUNG_MEDIUM,
                        .hard = RUNG_HARD,
                        .wins_to_climb = WINS_TO_CLIMB,
                        .start = progress_start()};
}

bool call_ladder_counts(Game *game) {
    return game_shows_level(game);
}

Progress call_ladder_after(const Progress *progress, bool player_won) {
    return progress_after(*progress, player_won);
}
