#include "rooms/order.h"

#include <string.h>

#include "rooms/pairing.h"

const char *const ORDER_NAMES[] = {
    "create-room",       "join-room",   "challenge",        "accept-challenge",
    "decline-challenge", "finish-task", "set-member",       "remove-member",
    "hand-over",         "set-room",    "begin-tournament", "pair",
    "set-result",        "set-tasks",   "show-board",       NULL,
};

static bool is_in(const Room *room, int member) {
    return member >= 0 && member < room->member_count && !member_is_removed(&room->members[member]);
}

static bool is_name_taken(const Room *room, const char *name, int except) {
    for (int i = 0; i < room->member_count; i++)
        if (i != except && is_in(room, i) && strcmp(room->members[i].seat.name, name) == 0)
            return true;
    return false;
}

/* A new place; in a full room, that of someone who was removed without having played. */
static int free_place(const Room *room) {
    if (room->member_count < MAX_MEMBERS)
        return room->member_count;
    for (int member = 0; member < MAX_MEMBERS; member++) {
        bool is_held = is_in(room, member);
        for (int i = 0; !is_held && i < room->pairing_count; i++)
            is_held = pairing_has(&room->pairings[i], member);
        if (!is_held)
            return member;
    }
    return NOBODY;
}

static Refusal join(Room *room, const Order *order) {
    int place = free_place(room);
    if (room->is_locked)
        return REFUSED_ROOM_LOCKED;
    if (is_name_taken(room, order->seat.name, NOBODY))
        return REFUSED_NAME_TAKEN;
    if (place == NOBODY)
        return REFUSED_ROOM_FULL;
    room->member_count += place == room->member_count;
    room->members[place] = (Member){order->seat, order->rank, .plays = true, .challenges = NOBODY};
    return NOT_REFUSED;
}

static Refusal create(Room *room, const Order *order, const Occasion *occasion) {
    room->code = occasion->code;
    room->terms = order->terms;
    room->gives_handicaps = true;
    room->tournament =
        (Tournament){1, FORMAT_FREE, HIGHEST_RANK, LOWEST_RANK, .began_at = occasion->now};
    memcpy(room->title, order->title, sizeof room->title);
    join(room, order);
    room->members[room->host].plays = false;
    return NOT_REFUSED;
}

static bool are_playing(const Room *room, int a, int b) {
    for (const Pairing *pairing = room->pairings; pairing < room->pairings + room->pairing_count;
         pairing++)
        if (pairing->result == RESULT_OPEN && pairing_has(pairing, a) && pairing_has(pairing, b))
            return true;
    return false;
}

/* To challenge someone who has challenged you is to accept. */
static Refusal challenge(Room *room, int asker, const Order *order, Random *random) {
    int other = order->member;
    if (other == NOBODY && order->kind == ORDER_CHALLENGE) {
        room->members[asker].challenges = NOBODY;
        return NOT_REFUSED;
    }
    if (!is_in(room, other) || other == asker)
        return REFUSED_NOT_NOW;
    if (room_is_busy(room, asker) || room_is_busy(room, other))
        return are_playing(room, asker, other) ? NOT_REFUSED : REFUSED_NOT_NOW;
    if (room->members[other].challenges == asker)
        return room_pair_two(room, other, asker, random);
    if (order->kind == ORDER_ACCEPT)
        return REFUSED_NOT_NOW;
    room->members[asker].challenges = other;
    return NOT_REFUSED;
}

static void decline(Room *room, int asker, int other) {
    if (is_in(room, other) && room->members[other].challenges == asker)
        room->members[other].challenges = NOBODY;
}

/* Its bit, or 0 if it is not among them. */
static uint32_t task_bit(const Tasks *tasks, const char *name) {
    for (int i = 0; i < tasks->count; i++)
        if (strcmp(tasks->names[i], name) == 0)
            return UINT32_C(1) << i;
    return 0;
}

static void set_tasks(Room *room, const Tasks *tasks) {
    for (Member *member = room->members; member < room->members + room->member_count; member++) {
        uint32_t done = 0;
        for (int i = 0; i < room->tasks.count; i++)
            if (member->done >> i & 1)
                done |= task_bit(tasks, room->tasks.names[i]);
        member->done = done;
    }
    room->tasks = *tasks;
}

/* Members may withdraw and return by themselves. A name that could be changed at will would be a
 * chat. */
static Refusal set_member(Room *room, int asker, const Order *order) {
    if (asker != room->host && (order->member != asker || order->given.name || order->given.rank))
        return REFUSED_NOT_THE_HOST;
    if (order->member < 0 || order->member >= room->member_count)
        return REFUSED_NOT_NOW;
    if (order->given.name && is_name_taken(room, order->seat.name, order->member))
        return REFUSED_NAME_TAKEN;
    Member *member = &room->members[order->member];
    if (order->given.name)
        memcpy(member->seat.name, order->seat.name, sizeof member->seat.name);
    member->rank = order->given.rank ? order->rank : member->rank;
    member->plays = order->given.plays ? order->plays && !member_is_removed(member) : member->plays;
    return NOT_REFUSED;
}

static Refusal remove_member(Room *room, int index) {
    if (index < 0 || index >= room->member_count || index == room->host)
        return REFUSED_NOT_NOW;
    Member *member = &room->members[index];
    memset(member->seat.token_hash, 0, sizeof member->seat.token_hash);
    member->plays = false;
    member->challenges = NOBODY;
    for (int i = 0; i < room->member_count; i++)
        decline(room, index, i);
    for (Pairing *pairing = room->pairings; pairing < room->pairings + room->pairing_count;
         pairing++) {
        if (pairing->result == RESULT_OPEN && pairing_has(pairing, index)) {
            pairing->result = RESULT_VOID;
            pairing->is_decreed = true;
        }
    }
    return NOT_REFUSED;
}

static void set_room(Room *room, const Order *order) {
    if (order->given.title)
        memcpy(room->title, order->title, sizeof room->title);
    if (order->given.terms)
        room->terms = order->terms;
    room->is_locked = order->given.is_locked ? order->is_locked : room->is_locked;
    room->gives_handicaps =
        order->given.gives_handicaps ? order->gives_handicaps : room->gives_handicaps;
}

static Refusal begin(Room *room, const Order *order, int64_t now) {
    if (order->tournament.number == room->tournament.number)
        return order->tournament.format == room->tournament.format ? NOT_REFUSED : REFUSED_STALE;
    if (order->tournament.number - 1 != room->tournament.number)
        return REFUSED_STALE;
    room->tournament = order->tournament;
    room->tournament.began_at = now;
    room->pairing_count = 0;
    set_room(room, order);
    return NOT_REFUSED;
}

static Refusal pair(Room *room, const Order *order, Occasion *occasion) {
    if (order->tournament.number != room->tournament.number ||
        order->round > room->tournament.rounds + 1)
        return REFUSED_STALE;
    return order->round <= room->tournament.rounds
               ? NOT_REFUSED
               : room_pair_round(room, occasion->present, &occasion->random);
}

/* RESULT_OPEN hands the result back to the game. */
static Refusal set_result(Room *room, const Order *order) {
    if (order->tournament.number != room->tournament.number ||
        order->pairing >= room->pairing_count)
        return REFUSED_STALE;
    Pairing *pairing = &room->pairings[order->pairing];
    if (order->result == RESULT_OPEN && !pairing->is_decreed)
        return NOT_REFUSED;
    pairing->is_decreed = order->result != RESULT_OPEN;
    pairing->result = pairing->is_decreed || pairing->game != 0 ? order->result : RESULT_BLACK;
    return NOT_REFUSED;
}

static Refusal obey_host(Room *room, const Order *order, Occasion *occasion) {
    switch (order->kind) {
    case ORDER_REMOVE:
        return remove_member(room, order->member);
    case ORDER_HAND_OVER:
        if (!is_in(room, order->member))
            return REFUSED_NOT_NOW;
        room->host = order->member;
        break;
    case ORDER_SET_ROOM:
        set_room(room, order);
        break;
    case ORDER_BEGIN:
        return begin(room, order, occasion->now);
    case ORDER_PAIR:
        return pair(room, order, occasion);
    case ORDER_SET_RESULT:
        return set_result(room, order);
    case ORDER_SET_TASKS:
        set_tasks(room, &order->tasks);
        break;
    default:
        room->board = order->board;
    }
    return NOT_REFUSED;
}

static Refusal obey_member(Room *room, int asker, const Order *order, Occasion *occasion) {
    switch (order->kind) {
    case ORDER_CREATE:
    case ORDER_JOIN:
        return NOT_REFUSED;
    case ORDER_CHALLENGE:
    case ORDER_ACCEPT:
        return challenge(room, asker, order, &occasion->random);
    case ORDER_DECLINE:
        decline(room, asker, order->member);
        return NOT_REFUSED;
    case ORDER_FINISH_TASK:
        room->members[asker].done |= task_bit(&room->tasks, order->tasks.names[0]);
        return NOT_REFUSED;
    case ORDER_SET_MEMBER:
        return set_member(room, asker, order);
    default:
        if (order->kind == ORDER_HAND_OVER && order->member == room->host)
            return NOT_REFUSED;
        return asker == room->host ? obey_host(room, order, occasion) : REFUSED_NOT_THE_HOST;
    }
}

Refusal room_obey(Room *room, const Order *order, Occasion *occasion) {
    if (room->member_count == 0)
        return order->kind == ORDER_CREATE ? create(room, order, occasion) : REFUSED_UNKNOWN_ROOM;
    int asker = room_member_with(room, order->seat.token_hash);
    if (asker != NOBODY)
        return obey_member(room, asker, order, occasion);
    return order->kind == ORDER_JOIN ? join(room, order) : REFUSED_NOT_A_MEMBER;
}
