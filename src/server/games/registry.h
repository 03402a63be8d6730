/* The live games, which this process holds in memory, and what they share.
 * A game is live while anyone follows it or awaits a reply about it, or a room holds it. */
#pragma once

#include <uv.h>

#include "server/games/pending.h"

enum { MAX_PEERS = 256 };

/* Which players another process has in a game. */
typedef struct Elsewhere {
    uint64_t process;
    unsigned seats; /* the bit 1 << Colour of each */
    struct Elsewhere *next;
} Elsewhere;

typedef struct LiveGame {
    Table table;
    struct Registry *registry;
    LIST_ENTRY(LiveGame) all;

    PendingQueue requests;
    bool busy;    /* a job is under way; there is never a second */
    bool behind;  /* the database may have more than the table */
    bool doubted; /* a write has conflicted, so the next read must bring news */
    bool resting; /* the database failed: wait for the next tick or request */
    double write_began_at;

    int holders;
    LIST_HEAD(, Client) members;
    int present[COLOURS]; /* members in each seat; the watchers are EMPTY's */
    Elsewhere *elsewhere;
    unsigned shown; /* the seats that the members were last told are connected */
} LiveGame;

/* Another process on the same database. */
typedef struct {
    uint64_t process;
    double heard_at;
} Peer;

/* Begins as zeros, apart from the first three fields. */
typedef struct Registry {
    uv_loop_t *loop;
    Store *store;
    Metrics *metrics;
    Uptime uptime;
    void *tree;
    LIST_HEAD(, LiveGame) games;
    uint64_t process; /* this one's name among its peers */
    int peer_count;
    Peer peers[MAX_PEERS];
    GameId replayed; /* whose position `game` holds */
    Game game;
} Registry;

/* For trees of whatever begins with its id. */
int compare_ids(const void *a, const void *b);

LiveGame *registry_find(const Registry *registry, GameId id);

/* Finds the game, or makes an empty one; NULL when memory runs out. */
LiveGame *registry_open(Registry *registry, GameId id);

/* The game must have neither members nor requests. */
void registry_remove(LiveGame *live);

/* The game as of now. It holds until another game's is asked for. */
Scene registry_scene(LiveGame *live);

/* As table_absorb. */
bool registry_absorb(LiveGame *live, const Record *news);
