/* Who is in a room, here and in other processes, and telling them its state.
 *
 * Presence is never stored. Processes tell each other of changes in notes, and of being alive;
 * one that falls silent is taken to have lost its players. */
#pragma once

#include "server/games/lobby.h"

enum { MAX_WATCHERS = 300 };

/* Puts a client that is in no other room into `seat`, or among the watchers, and sends it the
 * state with the events after `since`. */
void presence_enter(Room *room, Client *client, Colour seat, int since);

/* The client must be in a room. */
void presence_leave(Client *client);

/* Sends every member the state, with the events after `since`. */
void presence_broadcast(Room *room, int since);

void presence_hear(Lobby *lobby, const char *note);

/* Call it every PRESENCE_BEAT_SECONDS. */
enum { PRESENCE_BEAT_SECONDS = 2 };
void presence_beat(Lobby *lobby);

/* At the start, and when notes may have been lost: begins again under a new name. */
void presence_restart(Lobby *lobby);
