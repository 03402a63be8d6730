#include "server/games/presence.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/protocol/secret.h"
#include "system/system.h"

#define SILENCE_SECONDS (3.5 * PRESENCE_BEAT_SECONDS)

/* A note is three hexadecimal numbers: the process, the game (0 in a mere sign of life), and the
 * bits of the seats that are taken there, with this one if it wants to know ours. */
enum { ASKS = 1 << EMPTY, SEATS = 1 << BLACK | 1 << WHITE };

static void send_note(Lobby *lobby, GameId game, unsigned bits) {
    Job *job = job_new(JOB_NOTE, NULL, NULL);
    if (!job)
        return;
    snprintf(job->note, sizeof job->note, "%" PRIx64 " %" PRIx64 " %x", lobby->process, game, bits);
    store_submit(lobby->store, job);
}

static unsigned seats_here(const Room *room) {
    return (room->present[BLACK] > 0) << BLACK | (room->present[WHITE] > 0) << WHITE;
}

/* A peer that is not yet known is told everything when it is first heard. */
static void announce(Room *room, unsigned asks) {
    if (room->lobby->peer_count > 0)
        send_note(room->lobby, room->table.record.id, seats_here(room) | asks);
}

static unsigned seats_anywhere(const Room *room) {
    unsigned seats = seats_here(room);
    for (const Elsewhere *other = room->elsewhere; other; other = other->next)
        seats |= other->seats;
    return seats;
}

/* To `only`; or, if that is NULL, to every member. */
static void send_state(Room *room, const Client *only, int since) {
    if (room->table.seating == TABLE_ABSENT || (!only && LIST_EMPTY(&room->members)))
        return;
    Buffer message = {0};
    Scene scene = room_scene(room);
    message_state(&message, &scene, room->shown, since);
    if (only)
        client_send(only, &message);
    for (const Client *member = LIST_FIRST(&room->members); !only && member;
         member = LIST_NEXT(member, members))
        client_send(member, &message);
    buffer_free(&message);
}

void presence_broadcast(Room *room, int since) {
    room->shown = seats_anywhere(room);
    send_state(room, NULL, since);
}

static void show_any_change(Room *room) {
    if (seats_anywhere(room) != room->shown)
        presence_broadcast(room, INT_MAX);
}

void presence_enter(Room *room, Client *client, Colour seat, int since) {
    unsigned before = seats_here(room), asks = LIST_EMPTY(&room->members) ? ASKS : 0;
    if (client->room) {
        LIST_REMOVE(client, members);
        room->present[client->seat]--;
    }
    client->room = room;
    client->seat = seat;
    room->present[seat]++;
    show_any_change(room);
    LIST_INSERT_HEAD(&room->members, client, members);
    send_state(room, client, since);
    if (asks || seats_here(room) != before)
        announce(room, asks);
}

void presence_leave(Client *client) {
    Room *room = client->room;
    LIST_REMOVE(client, members);
    client->room = NULL;
    if (--room->present[client->seat] == 0 && client->seat != EMPTY) {
        announce(room, 0);
        show_any_change(room);
    }
}

static void set_elsewhere(Room *room, uint64_t process, unsigned seats) {
    Elsewhere **link = &room->elsewhere;
    while (*link && (*link)->process != process)
        link = &(*link)->next;
    Elsewhere *old = *link;
    if (old) {
        *link = old->next;
        free(old);
    }
    Elsewhere *fresh = seats ? malloc(sizeof *fresh) : NULL;
    if (fresh) {
        *fresh = (Elsewhere){process, seats, room->elsewhere};
        room->elsewhere = fresh;
    }
    show_any_change(room);
}

static void forget_peer(Lobby *lobby, int index) {
    uint64_t process = lobby->peers[index].process;
    lobby->peers[index] = lobby->peers[--lobby->peer_count];
    for (Room *room = LIST_FIRST(&lobby->rooms); room; room = LIST_NEXT(room, all))
        set_elsewhere(room, process, 0);
}

/* False if there is no room to keep track of it. */
static bool hear_from(Lobby *lobby, uint64_t process) {
    int index = 0;
    while (index < lobby->peer_count && lobby->peers[index].process != process)
        index++;
    if (index == MAX_PEERS)
        return false;
    lobby->peers[index] = (Peer){process, seconds_now()};
    if (index == lobby->peer_count) {
        lobby->peer_count++;
        send_note(lobby, 0, 0);
        for (Room *room = LIST_FIRST(&lobby->rooms); room; room = LIST_NEXT(room, all))
            if (!LIST_EMPTY(&room->members))
                announce(room, ASKS);
    }
    return true;
}

void presence_hear(Lobby *lobby, const char *note) {
    char *rest;
    uint64_t process = strtoull(note, &rest, 16);
    GameId game = strtoull(rest, &rest, 16);
    unsigned bits = (unsigned)strtoul(rest, NULL, 16);
    Room *room = hear_from(lobby, process) ? lobby_find(lobby, game) : NULL;
    if (!room)
        return;
    set_elsewhere(room, process, bits & SEATS);
    if (bits & ASKS && seats_here(room))
        announce(room, 0);
}

void presence_beat(Lobby *lobby) {
    send_note(lobby, 0, 0);
    for (int i = lobby->peer_count - 1; i >= 0; i--)
        if (seconds_now() - lobby->peers[i].heard_at > SILENCE_SECONDS)
            forget_peer(lobby, i);
}

void presence_restart(Lobby *lobby) {
    while (lobby->peer_count > 0)
        forget_peer(lobby, 0);
    lobby->process = secret_random();
    presence_beat(lobby);
}
