/* The live rooms, which this process holds in memory. A room is live while anyone attends it or
 * awaits a reply about it. */
#pragma once

#include "server/games/registry.h"

/* One of the games that a room shows. */
typedef struct {
    LiveGame *live;
    int pairing;
    int seq; /* as far as it has been looked at */
    Outcome outcome;
} HeldGame;

typedef struct LiveRoom {
    Room room;
    struct Directory *directory;
    LIST_ENTRY(LiveRoom) all;

    PendingQueue requests;
    bool busy, behind, resting; /* as for a LiveGame */

    int held_count;
    HeldGame *held;

    LIST_HEAD(, Client) attendees;
    int attendee_count;
    double elsewhere_until[MAX_MEMBERS]; /* another process has said that they are there */
    bool told_present[MAX_MEMBERS];
    bool has_untold_news;
    double told_at;
} LiveRoom;

/* Begins as zeros, apart from `registry`. */
typedef struct Directory {
    Registry *registry;
    void *tree;
    LIST_HEAD(, LiveRoom) rooms;
} Directory;

LiveRoom *directory_find(const Directory *directory, GameId id);

/* Finds the room, or makes an empty one; NULL when memory runs out. */
LiveRoom *directory_open(Directory *directory, GameId id);

/* The room must have neither attendees nor requests. Its games are left as they are. */
void directory_remove(LiveRoom *live);
