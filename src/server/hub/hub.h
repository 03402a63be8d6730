/* The game server: takes clients' messages and the store's news to the live games and rooms. */
#pragma once

#include <uv.h>

#include "server/games/client.h"

typedef struct Hub Hub;

typedef struct {
    bool no_quick_play;
    int first_move_seconds; /* in a game between strangers */
} HubSettings;

/* `database` is a location for store_open. */
Hub *hub_start(uv_loop_t *loop, const char *database, HubSettings settings, Metrics *metrics,
               Error *error);

/* Lets go of the loop, which must then run dry, and every client be dismissed, before hub_free. */
void hub_stop(Hub *hub);
void hub_free(Hub *hub);

/* Welcomes a client that speaks `version`, or refuses it and closes its line. Either way it must
 * be dismissed when the line has closed. NULL when memory runs out. */
Client *hub_admit(Hub *hub, Line line, Visitor *visitor, int version);
void hub_receive(Hub *hub, Client *client, const char *text, size_t length);
void hub_dismiss(Client *client);
