/* Who is in a room, here and in other processes, and telling them its state.
 *
 * Each process keeps saying which members it has. One who is no longer named has left. */
#pragma once

#include "server/games/presence.h"
#include "server/rooms/directory.h"

/* The client must be in no other room. */
void attendance_enter(LiveRoom *live, Client *client, const Request *request);

/* The client must be in a room. */
void attendance_leave(Client *client);

/* Sets `present` for each of MAX_MEMBERS. */
void attendance_list(const LiveRoom *live, bool *present);

void attendance_tell_one(const LiveRoom *live, const Client *client);

/* Tells everyone of any change; but only a few times a second, as a whole class may act at once. */
void attendance_tell_all(LiveRoom *live);

/* Call it every PRESENCE_BEAT_SECONDS. */
void attendance_beat(const LiveRoom *live);
void attendance_hear(LiveRoom *live, Note note);
