/* A room as the database keeps it: JSON, with a version. */
#pragma once

#include "rooms/room.h"

/* The caller frees it; NULL when memory runs out. The id, code and seq have columns of their own.
 */
char *room_to_text(const Room *room);

/* Fills in the rest of a zeroed room. False if the text is damaged, or of a later version. */
bool room_from_text(const char *text, Room *room);
