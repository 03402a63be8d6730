/* Games at the terminal as SGF files. Each is kept after every change, in a file of its own under
 * $XDG_DATA_HOME/nefes/games, so that closing the terminal loses nothing. */
#pragma once

#include "terminal/sitting.h"

/* Reports a failure in the news once, and tries again at the next change. */
void storage_keep(Sitting *sitting);

/* Tells how to come back to the kept game. */
void storage_tell_kept(Sitting *sitting);

/* Leaves the last game's files alone from now on. */
void storage_start_afresh(Storage *storage);

/* The order "save": to `path`, or if that is "" where it was last saved or opened. */
void storage_save(Sitting *sitting, const char *path);

/* Takes the game and the seats from the end of a record's main line. Against a record from
 * elsewhere the seats keep their rung, and the person takes the side to move. */
bool storage_open(Sitting *sitting, const char *path, Error *error);

/* Opens the game that was kept last, and goes on keeping it in the same file. */
bool storage_resume(Sitting *sitting, Error *error);
