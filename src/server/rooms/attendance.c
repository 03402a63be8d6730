#include "server/rooms/attendance.h"

#include <string.h>

#include "server/protocol/room_message.h"
#include "system/system.h"

#define SECONDS_BETWEEN_STATES 0.2

/* A note names so many members, and its `bits` say which of them. */
enum { MEMBERS_A_NOTE = 64 };

static int member_of(const LiveRoom *live, const Client *client) {
    return room_member_with(&live->room, client->attendance.token_hash);
}

static void list_those_here(const LiveRoom *live, bool *present) {
    memset(present, 0, MAX_MEMBERS * sizeof *present);
    for (const Client *client = LIST_FIRST(&live->attendees); client;
         client = LIST_NEXT(client, attendance.others)) {
        int member = member_of(live, client);
        if (member != NOBODY)
            present[member] = true;
    }
}

void attendance_list(const LiveRoom *live, bool *present) {
    double now = seconds_now();
    list_those_here(live, present);
    for (int i = 0; i < live->room.member_count; i++)
        present[i] |= now < live->elsewhere_until[i] && !member_is_removed(&live->room.members[i]);
}

void attendance_enter(LiveRoom *live, Client *client, const Request *request) {
    Attendance *attendance = &client->attendance;
    if (!attendance->room) {
        attendance->room = live;
        LIST_INSERT_HEAD(&live->attendees, client, attendance.others);
        live->attendee_count++;
    }
    memcpy(attendance->token_hash, request->seat.token_hash, sizeof attendance->token_hash);
    attendance->wants_wall = request->wants_wall;
    attendance_beat(live);
}

void attendance_leave(Client *client) {
    client->attendance.room->attendee_count--;
    LIST_REMOVE(client, attendance.others);
    client->attendance = (Attendance){0};
}

static void send_state(const LiveRoom *live, const Client *client, const Buffer *inside) {
    Buffer message = {0};
    message_room(&message, &live->room, member_of(live, client),
                 room_lets_see(&live->room, client->attendance.token_hash) ? inside : NULL);
    client_send(client, &message);
    buffer_free(&message);
}

void attendance_tell_one(const LiveRoom *live, const Client *client) {
    bool present[MAX_MEMBERS];
    Buffer inside = {0};
    attendance_list(live, present);
    room_write_inside(&inside, &live->room, present);
    send_state(live, client, &inside);
    buffer_free(&inside);
}

void attendance_tell_all(LiveRoom *live) {
    if (live->room.seq == 0 || seconds_now() < live->told_at + SECONDS_BETWEEN_STATES)
        return;
    bool present[MAX_MEMBERS];
    attendance_list(live, present);
    if (!live->has_untold_news && memcmp(present, live->told_present, sizeof present) == 0)
        return;
    memcpy(live->told_present, present, sizeof present);
    live->has_untold_news = false;
    live->told_at = seconds_now();
    Buffer inside = {0};
    room_write_inside(&inside, &live->room, present);
    for (const Client *client = LIST_FIRST(&live->attendees); client;
         client = LIST_NEXT(client, attendance.others))
        send_state(live, client, &inside);
    buffer_free(&inside);
}

void attendance_beat(const LiveRoom *live) {
    Registry *registry = live->directory->registry;
    if (registry->peer_count == 0)
        return;
    bool present[MAX_MEMBERS];
    list_those_here(live, present);
    for (unsigned part = 0; part < MAX_MEMBERS / MEMBERS_A_NOTE; part++) {
        Note note = {live->room.id, part};
        for (unsigned i = 0; i < MEMBERS_A_NOTE; i++)
            note.members |= (uint64_t)present[part * MEMBERS_A_NOTE + i] << i;
        if (note.members != 0)
            presence_tell(registry, note);
    }
}

void attendance_hear(LiveRoom *live, Note note) {
    for (unsigned i = 0; note.bits < MAX_MEMBERS / MEMBERS_A_NOTE && i < MEMBERS_A_NOTE; i++)
        if (note.members >> i & 1)
            live->elsewhere_until[note.bits * MEMBERS_A_NOTE + i] = seconds_now() + SILENCE_SECONDS;
}
