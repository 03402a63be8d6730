/* The work of the store's thread: jobs in batches, news from other processes, and recovery. */
#pragma once

#include "store/database.h"
#include "store/store.h"

/* So many notes, or ids of changed games, fit one NOTIFY. */
enum { MAX_BATCH = 128 };

typedef enum { NEWS_CHANGED, NEWS_NOTE, NEWS_MISSED, NEWS_PROBLEM, NEWS_RECOVERED } NewsKind;

typedef struct {
    Database database;
    void (*tell)(void *context, NewsKind kind, const char *text);
    void *context;
    bool failing;
    double retry_at; /* in seconds_now's time */
} Worker;

/* Sets each job's outcome. All writes share one commit. */
void worker_do(Worker *worker, Job **jobs, int count);

/* Tells at once if nothing can be written. It needs a connection. */
void worker_check_health(Worker *worker);

/* Passes on other processes' news, and tries to recover from a failure. Call it often. */
void worker_look_around(Worker *worker);
