/* A live room's games: their results, and the wall that shows them.
 *
 * A game knows nothing of its room's standings. The room reads each result from the game's own
 * events, now or whenever it is next opened, so no crash between the two can lose one. */
#pragma once

#include "server/rooms/directory.h"

/* Holds the games that the room shows, and no others. False when memory runs out. */
bool boards_hold(LiveRoom *live);
void boards_let_go(LiveRoom *live);

/* Looks at the games that have changed, and sends them to the walls. False while one has yet to be
 * read. */
bool boards_refresh(LiveRoom *live);

bool boards_have_new_results(const LiveRoom *live);

/* Enters them in `changed`, a copy of the room. */
void boards_settle(const LiveRoom *live, Room *changed);

/* Sends every board, if the client wants the wall and may see it. */
void boards_show_all(const LiveRoom *live, const Client *client);
