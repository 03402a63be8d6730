#include "play/undo.h"

int undo_target(const Game *game, Colour asker) {
    if (game->forfeit.reason != END_NONE)
        return game->move_count;
    for (int kept = game->move_count - 1; kept >= 0; kept--)
        if (asker == EMPTY || game->moves[kept].colour == asker)
            return kept;
    return NOTHING_TO_UNDO;
}

int undo_target_by_consent(const Game *game, Colour asker) {
    int target = undo_target(game, asker);
    return target >= game->resumed_at ? target : NOTHING_TO_UNDO;
}
