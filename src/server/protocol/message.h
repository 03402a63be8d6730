/* Writing the server's messages: see docs/protocol.md. */
#pragma once

#include "base/buffer.h"
#include "online/table.h"
#include "rooms/room.h"

typedef struct {
    const Table *table;
    const Game *game;
    int64_t now, downtime;
} Scene;

typedef struct {
    int id; /* the request's, or 0 */
    Refusal refusal;
    Verdict verdict;
    const char *detail; /* or NULL */
    GameId game;        /* or 0 */
    int seq;            /* or 0, for a reply with neither this nor the colour */
    Colour colour;
    GameId room; /* or 0 */
    /* Each of these may be NULL. */
    const Scene *summary;
    const char *text;
    const Room *pairings_of;
} Reply;

void message_welcome(Buffer *out);
void message_reply(Buffer *out, const Reply *reply);

/* `connected` has the bit 1 << Colour of each player who is there. Lists the events after `since`.
 */
void message_state(Buffer *out, const Scene *scene, unsigned connected, int since);

/* A game as a room's wall shows it. */
void message_board(Buffer *out, const Scene *scene);
