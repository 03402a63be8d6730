/* Serving a live game's requests in order, against the database.
 *
 * An event enters the table only once it is committed. The request that brought it then comes up
 * again, is found to hold already, and is acknowledged: just as a repeated one is. After a
 * conflict with another process the game is read, and the request is judged afresh. */
#pragma once

#include "server/games/registry.h"

/* Does all that can be done without waiting. Frees the game if nobody needs it any more. */
void live_game_advance(LiveGame *live);

/* Takes the client out of the game that it follows, if any. */
void live_game_leave(Client *client);

/* Keeps a game up to date, and its clocks running, with nobody in it. NULL when memory runs out. */
LiveGame *live_game_hold(Registry *registry, GameId id);
void live_game_let_go(LiveGame *live);
