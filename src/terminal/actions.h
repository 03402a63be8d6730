/* What the players do at the terminal. Each leaves its answer in the messages. */
#pragma once

#include "terminal/terminal.h"

/* Before the first command: takes up the marking of a game that was left in it. */
void action_begin(Terminal *terminal);

/* For as long as terminal_awaits_computer holds. */
void action_computer_move(Terminal *terminal);

/* In a running game. */
void action_play(Terminal *terminal, Point point);
void action_pass(Terminal *terminal);
void action_finish(Terminal *terminal);
void action_hint(Terminal *terminal);

/* Until it is over. */
void action_resign(Terminal *terminal);
void action_accept(Terminal *terminal); /* the marks, or the computer's offer to resign */

/* While dead stones are marked. */
void action_toggle_dead(Terminal *terminal, Point stone);

/* At any time. */
void action_mark(Terminal *terminal);    /* the dead stones of a game that has been counted */
void action_play_on(Terminal *terminal); /* from the marking, or the computer's resignation */
void action_undo(Terminal *terminal);
void action_new_game(Terminal *terminal);
