/* What a member asks of a room. Each order that holds already succeeds and changes nothing, so a
 * client may repeat one whose answer it has lost. */
#pragma once

#include "base/random.h"
#include "online/refusal.h"
#include "rooms/room.h"

typedef enum {
    ORDER_CREATE,
    ORDER_JOIN,
    ORDER_CHALLENGE,
    ORDER_ACCEPT,
    ORDER_DECLINE,
    ORDER_FINISH_TASK,
    ORDER_SET_MEMBER,
    /* The rest are the host's alone. */
    ORDER_REMOVE,
    ORDER_HAND_OVER,
    ORDER_SET_ROOM,
    ORDER_BEGIN,
    ORDER_PAIR,
    ORDER_SET_RESULT,
    ORDER_SET_TASKS,
    ORDER_SHOW,
} OrderKind;

/* The protocol's words, ended by NULL. */
extern const char *const ORDER_NAMES[];

/* The optional parts of an order. */
typedef struct {
    bool name, rank, plays, title, is_locked, gives_handicaps, terms;
} Given;

typedef struct {
    OrderKind kind;
    Given given;
    Seat seat;  /* the asker's token; the name is for joining or renaming */
    int member; /* whom it is about, or NOBODY */
    int rank;
    bool plays, is_locked, gives_handicaps;
    char title[4 * MAX_NAME_CHARACTERS + 1];
    Terms terms;
    Tournament tournament; /* the one that is meant, or that is to begin */
    int round, pairing;
    PairingResult result;
    Tasks tasks; /* to set; or the one that is finished */
    ShownBoard board;
} Order;

typedef struct {
    int64_t now;
    Random random; /* seeded so that nobody can foresee it */
    int code;      /* for a new room */
    bool present[MAX_MEMBERS];
} Occasion;

/* A refusal changes nothing. New games are the pairings that it adds. */
Refusal room_obey(Room *room, const Order *order, Occasion *occasion);
