#include "play/progress.h"

/* The komis in common use lie this close to our own. */
enum { FAIR_KOMI_HALVES = 4 };

static bool favours(const Rules *rules, Colour colour) {
    int extra_komi = rules->komi_halves - rules_default(rules->size, 0).komi_halves;
    if (colour == WHITE)
        return extra_komi > FAIR_KOMI_HALVES;
    return rules->handicap > 0 || extra_komi < -FAIR_KOMI_HALVES;
}

bool game_shows_level(const Game *game) {
    Colour winner = game_outcome(game).winner;
    return winner != EMPTY && !rules_is_capture_go(&game->rules) && !favours(&game->rules, winner);
}

bool is_early_to_hand_over(const Game *game, const Ending *ending) {
    return ending->open_count > board_points(&game->board) / 4;
}

Progress progress_start(void) {
    return (Progress){.rung = RUNG_LOWEST};
}

static int clamp(int value, int least, int most) {
    if (value < least)
        return least;
    return value > most ? most : value;
}

Progress progress_after(Progress progress, bool player_won) {
    int rung = clamp(progress.rung, RUNG_LOWEST, RUNG_HARD);
    int streak = player_won ? clamp(progress.streak, 0, WINS_TO_CLIMB) + 1
                            : clamp(progress.streak, -LOSSES_TO_DROP, 0) - 1;
    int step = (streak >= WINS_TO_CLIMB) - (streak <= -LOSSES_TO_DROP);
    return (Progress){clamp(rung + step, RUNG_LOWEST, RUNG_HARD), step == 0 ? streak : 0};
}
