/* The games that this process holds in memory, each in a room, and what the rooms share.
 * A room exists while anyone follows its game or awaits a reply about it. */
#pragma once

#include "server/games/errand.h"

enum { MAX_PEERS = 256 };

/* Which players another process has in a room. */
typedef struct Elsewhere {
    uint64_t process;
    unsigned seats; /* the bit 1 << Colour of each */
    struct Elsewhere *next;
} Elsewhere;

typedef struct Room {
    Table table;
    struct Lobby *lobby;
    LIST_ENTRY(Room) all;

    ErrandQueue errands;
    bool busy;    /* a job is under way; there is never a second */
    bool behind;  /* the database may have more than the table */
    bool doubted; /* a write has conflicted, so the next read must bring news */
    bool resting; /* the database failed: wait for the next tick or request */
    double write_began_at;

    LIST_HEAD(, Client) members;
    int present[COLOURS]; /* members in each seat; the watchers are EMPTY's */
    Elsewhere *elsewhere;
    unsigned shown; /* the seats that the members were last told are connected */
} Room;

/* Another process on the same database. */
typedef struct {
    uint64_t process;
    double heard_at;
} Peer;

/* Begins as zeros, apart from the first two fields. */
typedef struct Lobby {
    Store *store;
    Metrics *metrics;
    void *tree;
    LIST_HEAD(, Room) rooms;
    uint64_t process; /* this one's name among its peers */
    int peer_count;
    Peer peers[MAX_PEERS];
    GameId replayed; /* whose position `game` holds */
    Game game;
} Lobby;

Room *lobby_find(const Lobby *lobby, GameId id);

/* Finds the room, or makes an empty one; NULL when memory runs out. */
Room *lobby_room(Lobby *lobby, GameId id);

/* The room must have neither members nor errands. */
void lobby_remove(Room *room);

/* The room's game as of now. It holds until another room's is asked for. */
Scene room_scene(Room *room);

/* As table_absorb. */
bool room_absorb(Room *room, const Record *news);
