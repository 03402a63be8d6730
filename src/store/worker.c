#include "store/worker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "store/queries.h"
#include "store/schema.h"
#include "system/system.h"

#define RETRY_SECONDS 0.5

/* A message between processes is lines of these two kinds. Others are skipped, for later use. */
enum { LINE_CHANGED = 'c', LINE_NOTE = 'n' };

static void report_health(Worker *worker, bool working) {
    if (working == worker->failing)
        worker->tell(worker->context, working ? NEWS_RECOVERED : NEWS_PROBLEM,
                     worker->database.error.text);
    worker->failing = !working;
}

static bool writes(const Job *job) {
    return job->kind == JOB_WRITE || job->kind == JOB_WRITE_ROOM || job->kind == JOB_SWEEP;
}

static bool seeks(const Job *job) {
    return job->kind == JOB_SEEK || job->kind == JOB_UNSEEK;
}

static JobOutcome do_write(Database *database, Job *job) {
    if (job->kind == JOB_WRITE)
        return query_write(database, &job->record, &job->sequel);
    if (job->kind == JOB_WRITE_ROOM)
        return query_write_room(database, job);
    return seeks(job) ? query_seek(database, job) : query_sweep(database, job->record.created_at);
}

static bool send_lines(Database *database, Buffer *lines) {
    bool sent = lines->failed
                    ? error_set(&database->error, "out of memory")
                    : lines->length == 0 || database->driver->notify(database, lines->bytes);
    buffer_free(lines);
    return sent;
}

/* Two processes that lock games in the same order cannot deadlock. */
static int compare_games(const void *a, const void *b) {
    GameId first = (*(Job *const *)a)->record.id, second = (*(Job *const *)b)->record.id;
    return (first > second) - (first < second);
}

/* The news goes inside the transaction, so that it is out even if this process dies at once. */
static bool commit_all(Database *database, Job **jobs, int count) {
    Buffer changes = {0};
    bool working =
        database->connection && database->driver->script(database, database->driver->begin);
    for (int i = 0; working && i < count; i++) {
        Job *job = jobs[i];
        job->outcome = do_write(database, job);
        working = job->outcome != STORE_FAILED;
        if ((job->kind == JOB_WRITE || job->kind == JOB_WRITE_ROOM) && job->outcome == STORE_DONE)
            buffer_printf(&changes, "%c%s\n", LINE_CHANGED, game_id_name(job->record.id).text);
    }
    working = working && send_lines(database, &changes);
    buffer_free(&changes);
    return database_end_transaction(database, working);
}

static bool do_writes(Database *database, Job **jobs, int count, bool (*is_chosen)(const Job *)) {
    Job *chosen[MAX_BATCH];
    int chosen_count = 0;
    for (int i = 0; i < count; i++)
        if (is_chosen(jobs[i]))
            chosen[chosen_count++] = jobs[i];
    qsort(chosen, (size_t)chosen_count, sizeof(Job *), compare_games);
    if (chosen_count == 0 || commit_all(database, chosen, chosen_count))
        return true;
    for (int i = 0; i < chosen_count; i++)
        chosen[i]->outcome = STORE_FAILED;
    return false;
}

/* A process that cannot store moves must not keep the clocks going. */
static JobOutcome do_beat(Worker *worker, Job *job) {
    bool done = query_uptime(&worker->database, &job->uptime) && !worker->failing &&
                worker->database.driver->has_space(&worker->database) &&
                query_beat(&worker->database, &job->uptime, job->beat_at);
    return done ? STORE_DONE : STORE_FAILED;
}

/* These go outside the transaction, so that reading still works on a full disk. */
static bool do_the_rest(Worker *worker, Job **jobs, int count) {
    Database *database = &worker->database;
    Buffer notes = {0};
    bool working = true;
    for (int i = 0; i < count; i++) {
        Job *job = jobs[i];
        if (job->kind == JOB_READ)
            job->outcome = query_read(database, &job->record);
        else if (job->kind == JOB_READ_ROOM)
            job->outcome = query_read_room(database, job);
        else if (job->kind == JOB_FIND)
            job->outcome = query_find(database, &job->record);
        else if (job->kind == JOB_BEAT)
            job->outcome = do_beat(worker, job);
        else if (job->kind == JOB_NOTE)
            buffer_printf(&notes, "%c%s\n", LINE_NOTE, job->note);
        working &= job->outcome != STORE_FAILED;
    }
    return send_lines(database, &notes) && working;
}

void worker_do(Worker *worker, Job **jobs, int count) {
    bool written = do_writes(&worker->database, jobs, count, writes);
    /* Apart, so that nobody waits for the lobby's lock while holding a game's. */
    written &= do_writes(&worker->database, jobs, count, seeks);
    if (!do_the_rest(worker, jobs, count) || !written)
        report_health(worker, false);
}

static void hear(void *context, const char *message) {
    Worker *worker = context;
    if (!message) {
        worker->tell(worker->context, NEWS_MISSED, "");
        return;
    }
    for (const char *end; (end = strchr(message, '\n')); message = end + 1) {
        if (*message != LINE_CHANGED && *message != LINE_NOTE)
            continue;
        char text[MAX_NOTE_BYTES];
        snprintf(text, sizeof text, "%.*s", (int)(end - message - 1), message + 1);
        worker->tell(worker->context, *message == LINE_NOTE ? NEWS_NOTE : NEWS_CHANGED, text);
    }
}

static bool can_write(Database *database) {
    bool written = database->driver->has_space(database) &&
                   database->driver->script(database, database->driver->begin) &&
                   query_probe(database);
    return database_end_transaction(database, written);
}

void worker_check_health(Worker *worker) {
    report_health(worker, can_write(&worker->database));
}

static void recover(Worker *worker) {
    Database *database = &worker->database;
    if ((database->connection || schema_connect(database)) && can_write(database)) {
        report_health(worker, true);
        hear(worker, NULL); /* news was lost, and a commit that seemed to fail may have held */
    }
}

void worker_look_around(Worker *worker) {
    Database *database = &worker->database;
    if (worker->failing && seconds_now() >= worker->retry_at) {
        recover(worker);
        worker->retry_at = seconds_now() + RETRY_SECONDS;
    }
    if (database->connection)
        database->driver->listen(database, hear, worker);
    if (!database->connection)
        report_health(worker, false);
}
