#include "server/games/room.h"

#include <limits.h>

#include "server/games/presence.h"
#include "system/system.h"

enum { MAX_WRITES = 20 };

/* A request about a long game is more work, and counts as more of its address's messages: one more
 * for so many events that are read from the database, or replayed. */
enum { EVENTS_READ_A_MESSAGE = 16, EVENTS_REPLAYED_A_MESSAGE = 256 };

static void charge(const Errand *errand, int messages) {
    if (errand)
        bucket_add(&errand->client->visitor->messages, -messages);
}

static void give_up(Room *room, Refusal refusal) {
    errands_refuse(&room->errands, refusal);
    room->behind = room->resting = true;
}

static void take_news(Room *room, const Record *news) {
    if (room_absorb(room, news))
        presence_broadcast(room, news->skipped);
    else
        give_up(room, REFUSED_DAMAGED);
}

static void on_read(const Job *job) {
    Room *room = job->owner;
    bool has_news = job->outcome == STORE_DONE && job->record.count > 0;
    room->busy = false;
    if (job->outcome == STORE_FAILED) {
        give_up(room, REFUSED_UNAVAILABLE);
    } else if (job->outcome == STORE_DAMAGED) {
        give_up(room, REFUSED_DAMAGED);
    } else if (has_news) {
        charge(TAILQ_FIRST(&room->errands), job->record.count / EVENTS_READ_A_MESSAGE);
        take_news(room, &job->record);
    } else if (job->record.skipped > 0 && (room->doubted || job->outcome == STORE_MISSING)) {
        /* The database has less than the table: it was swept, or restored from a backup. */
        table_clear(&room->table);
        room->behind = true;
    }
    room->doubted = false;
    room_advance(room);
}

static void count_write(const Room *room, const Job *job) {
    Metrics *metrics = room->lobby->metrics;
    metrics_note_commit(metrics, seconds_now() - room->write_began_at);
    metrics->games += job->record.skipped == 0 || job->sequel.id != 0;
    metrics->moves += job->record.events[0].type == EVENT_MOVE;
}

static void on_written(const Job *job) {
    Room *room = job->owner;
    room->busy = false;
    if (job->outcome == STORE_DONE) {
        count_write(room, job);
        take_news(room, &job->record);
    } else if (job->outcome == STORE_CONFLICT) {
        room->behind = room->doubted = true;
    } else {
        give_up(room, REFUSED_UNAVAILABLE);
    }
    room_advance(room);
}

/* A job about whatever follows the table's last event. */
static Job *next_job(Room *room, JobKind kind) {
    Job *job = job_new(kind, kind == JOB_READ ? on_read : on_written, room);
    if (job)
        job->record = (Record){.id = room->table.record.id, .skipped = room->table.record.count};
    return job;
}

static void submit(Room *room, Job *job, bool ready) {
    if (!ready) {
        if (job)
            job_free(job);
        give_up(room, REFUSED_UNAVAILABLE);
        return;
    }
    room->busy = true;
    room->write_began_at = seconds_now();
    store_submit(room->lobby->store, job);
}

static void start_read(Room *room) {
    room->behind = false;
    for (Errand *errand = TAILQ_FIRST(&room->errands); errand; errand = TAILQ_NEXT(errand, queue))
        errand->checked = true;
    Job *job = next_job(room, JOB_READ);
    submit(room, job, job);
}

static void refuse(Errand *errand, Refusal refusal) {
    errand_finish(errand, (Reply){.refusal = refusal});
}

static void start_write(Room *room, Errand *errand, Event event) {
    bool makes_game = room->table.seating == TABLE_ABSENT || event.type == EVENT_ACCEPT_REMATCH;
    if (makes_game && !errand->holds_game)
        errand->holds_game = bucket_take(&errand->client->visitor->games);
    if (makes_game && !errand->holds_game) {
        refuse(errand, REFUSED_TOO_MANY_GAMES);
    } else if (errand->writes++ == MAX_WRITES) {
        refuse(errand, REFUSED_UNAVAILABLE);
    } else {
        Job *job = next_job(room, JOB_WRITE);
        submit(room, job, job && errand_fill_job(errand, &room->table, event, job));
    }
}

static void acknowledge(Room *room, Errand *errand) {
    const Request *request = &errand->request;
    Client *client = errand->client;
    Colour seat = table_seat_of(&room->table, request->seat.token_hash);
    if (request->type == REQUEST_OPEN && client->wanted == request->game) {
        if (seat == EMPTY && !client->room && room->present[EMPTY] >= MAX_WATCHERS) {
            refuse(errand, REFUSED_TOO_MANY_WATCHERS);
            return;
        }
        presence_enter(room, client, seat, request->seen);
    } else if (request->type == REQUEST_JOIN && client->room == room) {
        presence_enter(room, client, seat, INT_MAX);
    }
    Scene scene = room_scene(room);
    errand_finish(errand, (Reply){.game = request->game,
                                  .seq = room->table.record.count,
                                  .colour = seat,
                                  .summary = request->type == REQUEST_SUMMARY ? &scene : NULL});
}

static void serve(Room *room, Errand *errand) {
    charge(errand, room->table.record.count / EVENTS_REPLAYED_A_MESSAGE);
    Judgement judgement = errand_judge(errand, &room->table, room_scene(room).game);
    /* Another process's news may still be on its way. A write would then conflict; any other
     * answer needs a read to be sure. */
    bool conflicts_if_wrong = judgement.is_new && room->table.seating != TABLE_ABSENT;
    if (!errand->checked && errand->writes == 0 && !conflicts_if_wrong)
        start_read(room);
    else if (judgement.is_new)
        start_write(room, errand, judgement.event);
    else if (judgement.refusal != NOT_REFUSED)
        errand_finish(errand, (Reply){.refusal = judgement.refusal, .verdict = judgement.verdict});
    else
        acknowledge(room, errand);
}

/* False if there is nothing to do. */
static bool step(Room *room) {
    Errand *errand = TAILQ_FIRST(&room->errands);
    if (!errand && (room->resting || LIST_EMPTY(&room->members)))
        return false;
    Event due; /* a move that came in time counts, however long it then waits */
    if (room->behind) {
        start_read(room);
    } else if (table_event_due(&room->table, errand ? errand->received_at : wall_time(), &due)) {
        Job *job = next_job(room, JOB_WRITE);
        submit(room, job, job && record_add(&job->record, due));
    } else if (errand) {
        serve(room, errand);
    } else {
        return false;
    }
    return true;
}

void room_advance(Room *room) {
    while (!room->busy && step(room))
        continue;
    if (!room->busy && LIST_EMPTY(&room->members))
        lobby_remove(room);
}

void room_leave(Client *client) {
    Room *room = client->room;
    client->wanted = 0;
    if (room) {
        presence_leave(client);
        room_advance(room);
    }
}
