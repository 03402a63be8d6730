#include "terminal/terminal.h"

#include <string.h>

#include "judge/status.h"

void terminal_release(Terminal *terminal) {
    buffer_free(&terminal->messages);
    buffer_free(&terminal->storage.kept_path);
    buffer_free(&terminal->storage.saved_path);
}

void terminal_clear_messages(Terminal *terminal) {
    buffer_clear(&terminal->messages);
    memset(terminal->marked, 0, sizeof terminal->marked);
    terminal->suggestion = NO_POINT;
    terminal->shows_count = false;
    terminal->confirmed = terminal->to_confirm;
    terminal->to_confirm = CONFIRM_NONE;
}

bool terminal_is_computer(const Terminal *terminal, Colour colour) {
    return terminal->seats.rung != RUNG_FRIEND && colour != terminal->seats.person;
}

bool terminal_awaits_computer(const Terminal *terminal) {
    Colour to_move = game_to_move(&terminal->game);
    return terminal_phase(terminal) == PHASE_PLAYING &&
           (terminal->is_finishing || terminal_is_computer(terminal, to_move));
}

bool terminal_computer_has_resigned(const Terminal *terminal) {
    Outcome forfeit = terminal->game.forfeit;
    return forfeit.reason == END_RESIGNATION &&
           terminal_is_computer(terminal, opponent(forfeit.winner));
}

bool terminal_shows_count(const Terminal *terminal) {
    return terminal->shows_count || terminal_phase(terminal) == PHASE_MARKING ||
           game_outcome(&terminal->game).reason == END_COUNT;
}

void terminal_find_dead(Terminal *terminal, bool *dead) {
    Status status;
    status_read(engine_evaluator(terminal->engine, terminal->game.board.size), &terminal->game,
                &status);
    memcpy(dead, status.dead, sizeof status.dead);
}
