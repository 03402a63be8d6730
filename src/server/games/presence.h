/* Who follows a game, here and in other processes, and telling them its state.
 *
 * Presence is never stored. Processes tell each other of changes in notes, and of being alive;
 * one that falls silent is taken to have lost its players. */
#pragma once

#include "server/games/registry.h"

enum { MAX_WATCHERS = 300 };

/* Puts a client that follows no other game into `seat`, or among the watchers, and sends it the
 * state with the events after `since`. */
void presence_enter(LiveGame *live, Client *client, Colour seat, int since);

/* The client must be following a game. */
void presence_leave(Client *client);

/* Sends every member the state, with the events after `since`. */
void presence_broadcast(LiveGame *live, int since);

typedef struct {
    GameId about; /* a game or a room; 0 in a mere sign of life */
    unsigned bits;
    uint64_t members; /* of a room */
} Note;

void presence_tell(Registry *registry, Note note);

/* Acts on it if it is about a game. */
Note presence_hear(Registry *registry, const char *text);

/* Call it every PRESENCE_BEAT_SECONDS. */
enum { PRESENCE_BEAT_SECONDS = 2 };
#define SILENCE_SECONDS (3.5 * PRESENCE_BEAT_SECONDS)
void presence_beat(Registry *registry);

/* At the start, and when notes may have been lost: begins again under a new name. */
void presence_restart(Registry *registry);
