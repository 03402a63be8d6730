/* Serving a live room's requests in order, against the database.
 *
 * An order is carried out on a copy, which becomes the room only once it is committed, together
 * with any games that it brings. After a conflict with another process the room is read, and the
 * order is judged afresh: so no round is paired twice. */
#pragma once

#include "server/rooms/directory.h"

/* Does all that can be done without waiting. Frees the room if nobody needs it any more. */
void live_room_advance(LiveRoom *live);

/* Takes the client out of the room that it is in, if any. */
void live_room_leave(Client *client);
