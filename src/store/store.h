/* Where online games are kept: SQLite or PostgreSQL, behind one queue of jobs.
 *
 * A thread of the store's own does the jobs, so the caller never waits for a disk or a network.
 * Every callback runs on the caller's thread, inside store_deliver. Jobs may finish in any order.
 */
#pragma once

#include <sys/queue.h>

#include "online/record.h"
#include "online/uptime.h"
#include "rooms/room.h"

enum { MAX_NOTE_BYTES = 56, SWEEP_BATCH = 200, SEEKER_PATIENCE_MS = 5000 };

typedef enum {
    JOB_READ,  /* fills `record` from its `id` and `skipped` */
    JOB_FIND,  /* sets `record.id` from `record.code`, a game's or a room's */
    JOB_WRITE, /* adds `record`, a new game if nothing is skipped; and `sequel`, if that has an id
                */
    JOB_SWEEP, /* for up to SWEEP_BATCH games made before `record.created_at`: frees the code, and
                  deletes the game if nobody joined it. STORE_MISSING once none is left. */
    JOB_NOTE,  /* passes `note`, one line, to the other processes, and keeps nothing */
    JOB_BEAT,  /* adds a heartbeat at `beat_at`; sets `uptime`, even if it could only read it */
    JOB_READ_ROOM,  /* sets `room` for `record.id`, unless its `seq` is still `record.skipped` */
    JOB_WRITE_ROOM, /* stores `room` over the one whose `seq` is one less, and adds `games` */
    JOB_SEEK,   /* for White's token in `record`: sets `matched`, and if someone else is waiting,
                   writes   `record` with them as Black. Otherwise that token now waits, for a while
                 */
    JOB_UNSEEK, /* it waits no longer; sets `matched` all the same */
} JobKind;

typedef enum {
    STORE_DONE,     /* for a write: committed to the disk */
    STORE_MISSING,  /* no such game or code */
    STORE_CONFLICT, /* not written: the id or code is taken, or the stored game ends elsewhere */
    STORE_DAMAGED,  /* this game's rows make no sense */
    STORE_FAILED,   /* the database is out of order; a write may or may not have happened */
} JobOutcome;

typedef struct Job {
    JobKind kind;
    Record record, sequel;
    Room *room; /* these two are freed with the job */
    Record *games;
    int game_count;
    GameId matched; /* or 0 */
    char note[MAX_NOTE_BYTES];
    int64_t beat_at;
    Uptime uptime;
    JobOutcome outcome;
    void (*done)(const struct Job *job); /* or NULL; the job is freed afterwards */
    void *owner;
    STAILQ_ENTRY(Job) queue;
} Job;

/* NULL when memory runs out. */
Job *job_new(JobKind kind, void (*done)(const Job *job), void *owner);
void job_free(Job *job);

typedef struct {
    void *owner;
    void (*changed)(void *owner, GameId id); /* another process has added to this game or room */
    void (*noted)(void *owner, const char *note);
    void (*missed)(void *owner); /* any game may have changed, and notes may have been lost */
    void (*health)(void *owner, const char *problem); /* NULL when it has recovered */
} StoreListener;

typedef struct Store Store;

bool store_is_postgres(const char *location);

/* `location` is a postgresql:// URL or a file's path. Creates or migrates the tables; refuses a
 * newer, foreign or damaged database, leaving it as it is. */
Store *store_open(const char *location, const StoreListener *listener, Error *error);

/* Does the jobs that are waiting, without calling back. */
void store_close(Store *store);

/* Takes over `job`. */
void store_submit(Store *store, Job *job);

/* Becomes readable when there is something to deliver. */
int store_descriptor(const Store *store);
void store_deliver(Store *store);
