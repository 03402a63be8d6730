/* Serving a room's errands in order, against the database.
 *
 * An event enters the table only once it is committed. The errand that brought it then comes up
 * again, is found to hold already, and is acknowledged: just as a repeated one is. After a
 * conflict with another process the room reads, and the errand is judged afresh. */
#pragma once

#include "server/games/lobby.h"

/* Does all that can be done without waiting. Frees the room if nobody needs it any more. */
void room_advance(Room *room);

/* Takes the client out of its room, if it is in one. */
void room_leave(Client *client);
