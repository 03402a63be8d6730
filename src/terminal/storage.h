/* Games at the terminal as SGF files. Each is kept after every change, in a file of its own under
 * $XDG_DATA_HOME/nefes/games, so that closing the terminal loses nothing. */
#pragma once

#include "terminal/terminal.h"

/* Reports a failure in the messages once, and tries again at the next change. */
void storage_keep(Terminal *terminal);

/* Tells how to come back to the kept game. */
void storage_say_kept(Terminal *terminal);

/* Leaves the last game's files alone from now on. */
void storage_start_afresh(Storage *storage);

/* The command "save": to `path`, or if that is "" where it was last saved or opened. */
void storage_save(Terminal *terminal, const char *path);

/* Takes the game and the seats from the end of a record's main line. Against a record from
 * elsewhere the seats keep their rung, and the person takes the side to move. `charset` is
 * NULL for the record's own. */
bool storage_open(Terminal *terminal, const char *path, const char *charset, Error *error);

/* Opens the game that was kept last, and goes on keeping it in the same file. */
bool storage_resume(Terminal *terminal, Error *error);
