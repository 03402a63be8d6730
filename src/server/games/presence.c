#include "server/games/presence.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/protocol/secret.h"
#include "system/system.h"

/* The `bits` of a game's note: the seats that are taken there, and this one if it wants to know
 * ours. */
enum { ASKS = 1 << EMPTY, SEATS = 1 << BLACK | 1 << WHITE };

/* As text it is hexadecimal numbers: the process, and then the fields. */
void presence_tell(Registry *registry, Note note) {
    Job *job = job_new(JOB_NOTE, NULL, NULL);
    if (!job)
        return;
    snprintf(job->note, sizeof job->note, "%" PRIx64 " %" PRIx64 " %x %" PRIx64, registry->process,
             note.about, note.bits, note.members);
    store_submit(registry->store, job);
}

static unsigned seats_here(const LiveGame *live) {
    return (live->present[BLACK] > 0) << BLACK | (live->present[WHITE] > 0) << WHITE;
}

/* A peer that is not yet known is told everything when it is first heard. */
static void announce(LiveGame *live, unsigned asks) {
    if (live->registry->peer_count > 0)
        presence_tell(live->registry, (Note){live->table.record.id, seats_here(live) | asks});
}

static unsigned seats_anywhere(const LiveGame *live) {
    unsigned seats = seats_here(live);
    for (const Elsewhere *other = live->elsewhere; other; other = other->next)
        seats |= other->seats;
    return seats;
}

/* To `only`; or, if that is NULL, to every member. */
static void send_state(LiveGame *live, const Client *only, int since) {
    if (live->table.seating == TABLE_ABSENT || (!only && LIST_EMPTY(&live->members)))
        return;
    Buffer message = {0};
    Scene scene = registry_scene(live);
    message_state(&message, &scene, live->shown, since);
    if (only)
        client_send(only, &message);
    for (const Client *member = LIST_FIRST(&live->members); !only && member;
         member = LIST_NEXT(member, members))
        client_send(member, &message);
    buffer_free(&message);
}

void presence_broadcast(LiveGame *live, int since) {
    live->shown = seats_anywhere(live);
    send_state(live, NULL, since);
}

static void show_any_change(LiveGame *live) {
    if (seats_anywhere(live) != live->shown)
        presence_broadcast(live, INT_MAX);
}

void presence_enter(LiveGame *live, Client *client, Colour seat, int since) {
    unsigned before = seats_here(live), asks = LIST_EMPTY(&live->members) ? ASKS : 0;
    if (client->following) {
        LIST_REMOVE(client, members);
        live->present[client->seat]--;
    }
    client->following = live;
    client->seat = seat;
    live->present[seat]++;
    show_any_change(live);
    LIST_INSERT_HEAD(&live->members, client, members);
    send_state(live, client, since);
    if (asks || seats_here(live) != before)
        announce(live, asks);
}

void presence_leave(Client *client) {
    LiveGame *live = client->following;
    LIST_REMOVE(client, members);
    client->following = NULL;
    if (--live->present[client->seat] == 0 && client->seat != EMPTY) {
        announce(live, 0);
        show_any_change(live);
    }
}

static void set_elsewhere(LiveGame *live, uint64_t process, unsigned seats) {
    Elsewhere **link = &live->elsewhere;
    while (*link && (*link)->process != process)
        link = &(*link)->next;
    Elsewhere *old = *link;
    if (old) {
        *link = old->next;
        free(old);
    }
    Elsewhere *fresh = seats ? malloc(sizeof *fresh) : NULL;
    if (fresh) {
        *fresh = (Elsewhere){process, seats, live->elsewhere};
        live->elsewhere = fresh;
    }
    show_any_change(live);
}

static void forget_peer(Registry *registry, int index) {
    uint64_t process = registry->peers[index].process;
    registry->peers[index] = registry->peers[--registry->peer_count];
    for (LiveGame *live = LIST_FIRST(&registry->games); live; live = LIST_NEXT(live, all))
        set_elsewhere(live, process, 0);
}

/* False if there is no space to keep track of it. */
static bool hear_from(Registry *registry, uint64_t process) {
    int index = 0;
    while (index < registry->peer_count && registry->peers[index].process != process)
        index++;
    if (index == MAX_PEERS)
        return false;
    registry->peers[index] = (Peer){process, seconds_now()};
    if (index == registry->peer_count) {
        registry->peer_count++;
        presence_tell(registry, (Note){0});
        for (LiveGame *live = LIST_FIRST(&registry->games); live; live = LIST_NEXT(live, all))
            if (!LIST_EMPTY(&live->members))
                announce(live, ASKS);
    }
    return true;
}

Note presence_hear(Registry *registry, const char *text) {
    char *rest;
    uint64_t process = strtoull(text, &rest, 16);
    Note note = {strtoull(rest, &rest, 16)};
    note.bits = (unsigned)strtoul(rest, &rest, 16);
    note.members = strtoull(rest, NULL, 16);
    LiveGame *live = hear_from(registry, process) ? registry_find(registry, note.about) : NULL;
    if (live)
        set_elsewhere(live, process, note.bits & SEATS);
    if (live && note.bits & ASKS && seats_here(live))
        announce(live, 0);
    return note;
}

void presence_beat(Registry *registry) {
    presence_tell(registry, (Note){0});
    for (int i = registry->peer_count - 1; i >= 0; i--)
        if (seconds_now() - registry->peers[i].heard_at > SILENCE_SECONDS)
            forget_peer(registry, i);
}

void presence_restart(Registry *registry) {
    while (registry->peer_count > 0)
        forget_peer(registry, 0);
    registry->process = secret_random();
    presence_beat(registry);
}
