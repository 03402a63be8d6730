/* Writing a room's state: see docs/protocol-rooms.md. */
#pragma once

#include "base/json_writer.h"
#include "rooms/room.h"

/* The part that is the same for all who may look in, to be written once. */
void room_write_inside(Buffer *out, const Room *room, const bool *present);

/* `inside` is NULL for someone who is locked out. */
void message_room(Buffer *out, const Room *room, int member, const Buffer *inside);

/* `is_chosen` is NULL for all. */
void write_pairings(JsonWriter *json, const Room *room,
                    bool (*is_chosen)(const Room *, const Pairing *));
