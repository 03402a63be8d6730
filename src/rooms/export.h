/* A room's standings as files. */
#pragma once

#include "base/buffer.h"
#include "rooms/room.h"

/* For a spreadsheet: UTF-8 with a byte order mark, and no name that could pass for a formula or a
 * number. */
void room_write_csv(const Room *room, Buffer *out);

/* The European Go Federation's table, in ASCII. `date` is as 2031-04-09. The organiser has yet to
 * fill in the class, the place, and each player's country and club. */
void room_write_egf(const Room *room, const char *date, Buffer *out);
