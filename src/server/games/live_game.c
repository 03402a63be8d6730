#include "server/games/live_game.h"

#include <limits.h>

#include "server/games/heartbeat.h"
#include "server/games/presence.h"
#include "server/games/thinking.h"
#include "system/system.h"

/* A request about a long game is more work, and counts as more of its address's messages: one more
 * for so many events that are read from the database, or replayed. */
enum { EVENTS_READ_A_MESSAGE = 16, EVENTS_REPLAYED_A_MESSAGE = 256 };

static void charge(const PendingRequest *pending, int messages) {
    if (pending)
        bucket_add(&pending->client->visitor->messages, -messages);
}

static void give_up(LiveGame *live, Refusal refusal) {
    pending_refuse_all(&live->requests, refusal);
    live->behind = live->resting = true;
}

static void take_news(LiveGame *live, const Record *news) {
    if (registry_absorb(live, news))
        presence_broadcast(live, news->skipped);
    else
        give_up(live, REFUSED_DAMAGED);
}

static void on_read(const Job *job) {
    LiveGame *live = job->owner;
    bool has_news = job->outcome == STORE_DONE && job->record.count > 0;
    live->busy = false;
    if (job->outcome == STORE_FAILED) {
        give_up(live, REFUSED_UNAVAILABLE);
    } else if (job->outcome == STORE_DAMAGED) {
        give_up(live, REFUSED_DAMAGED);
    } else if (has_news) {
        charge(TAILQ_FIRST(&live->requests), job->record.count / EVENTS_READ_A_MESSAGE);
        take_news(live, &job->record);
    } else if (job->record.skipped > 0 && (live->doubted || job->outcome == STORE_MISSING)) {
        /* The database has less than the table: it was swept, or restored from a backup. */
        table_clear(&live->table);
        live->behind = true;
    }
    live->doubted = false;
    live_game_advance(live);
}

static void count_write(const LiveGame *live, const Job *job) {
    Metrics *metrics = live->registry->metrics;
    metrics_note_commit(metrics, seconds_now() - live->write_began_at);
    metrics->games += job->record.skipped == 0 || job->sequel.id != 0;
    metrics->moves += job->record.events[0].type == EVENT_MOVE;
}

static void on_written(const Job *job) {
    LiveGame *live = job->owner;
    live->busy = false;
    if (job->outcome == STORE_DONE) {
        count_write(live, job);
        take_news(live, &job->record);
    } else if (job->outcome == STORE_CONFLICT) {
        live->behind = live->doubted = true;
    } else {
        give_up(live, REFUSED_UNAVAILABLE);
    }
    live_game_advance(live);
}

static void on_beaten(const Job *job) {
    LiveGame *live = job->owner;
    live->busy = false;
    heartbeat_take(live->registry, job);
    if (job->outcome != STORE_DONE)
        give_up(live, REFUSED_UNAVAILABLE);
    live_game_advance(live);
}

/* A job about whatever follows the table's last event. */
static Job *next_job(LiveGame *live, JobKind kind) {
    Job *job = job_new(kind, kind == JOB_READ ? on_read : on_written, live);
    if (job)
        job->record = (Record){.id = live->table.record.id, .skipped = live->table.record.count};
    return job;
}

static void submit(LiveGame *live, Job *job, bool ready) {
    if (!ready) {
        if (job)
            job_free(job);
        give_up(live, REFUSED_UNAVAILABLE);
        return;
    }
    live->busy = true;
    live->write_began_at = seconds_now();
    store_submit(live->registry->store, job);
}

static void start_read(LiveGame *live) {
    live->behind = false;
    pending_check_all(&live->requests);
    Job *job = next_job(live, JOB_READ);
    submit(live, job, job);
}

static void start_write(LiveGame *live, PendingRequest *pending, Event event) {
    const Uptime *uptime = &live->registry->uptime;
    bool makes_game = live->table.seating == TABLE_ABSENT || event.type == EVENT_ACCEPT_REMATCH;
    if (makes_game && !pending_hold_game(pending)) {
        pending_refuse(pending, REFUSED_TOO_MANY_GAMES);
    } else if (pending->writes++ == MAX_WRITES) {
        pending_refuse(pending, REFUSED_UNAVAILABLE);
    } else if (table_goes_by_time(&live->table) && uptime_is_stale(uptime, event.at)) {
        Job *job = heartbeat_job(on_beaten, live); /* another server may have kept time going */
        submit(live, job, job);
    } else {
        event.downtime = uptime_downtime(uptime, event.at);
        Job *job = next_job(live, JOB_WRITE);
        submit(live, job, job && pending_fill_job(pending, &live->table, event, job));
    }
}

static void on_thought(Job *job, bool filled) {
    LiveGame *live = job->owner;
    live->busy = false;
    submit(live, job, filled); /* the next tick takes it from here if that fails */
}

static void start_due_write(LiveGame *live, Event due) {
    Job *job = next_job(live, JOB_WRITE);
    if (job && (due.type == EVENT_ADJUDICATE || due.type == EVENT_MOVE)) {
        live->busy = true;
        Question question = {registry_scene(live).game, due,
                             seat_rung(&live->table.record.seats[WHITE])};
        think_to_fill_job(live->registry->loop, question, job, on_thought);
    } else {
        submit(live, job, job && record_add(&job->record, due));
    }
}

static void acknowledge(LiveGame *live, PendingRequest *pending) {
    const Request *request = &pending->request;
    Client *client = pending->client;
    Colour seat = table_seat_of(&live->table, request->seat.token_hash);
    if (request->type == REQUEST_OPEN && client->wanted == request->game) {
        if (seat == EMPTY && !client->following && live->present[EMPTY] >= MAX_WATCHERS) {
            pending_refuse(pending, REFUSED_TOO_MANY_WATCHERS);
            return;
        }
        presence_enter(live, client, seat, request->seen);
    } else if (request->type == REQUEST_JOIN && client->following == live) {
        presence_enter(live, client, seat, INT_MAX);
    }
    Scene scene = registry_scene(live);
    pending_finish(pending, (Reply){.game = request->game,
                                    .seq = live->table.record.count,
                                    .colour = seat,
                                    .summary = request->type == REQUEST_SUMMARY ? &scene : NULL});
}

static void serve(LiveGame *live, PendingRequest *pending) {
    charge(pending, live->table.record.count / EVENTS_REPLAYED_A_MESSAGE);
    Judgement judgement = pending_judge(pending, &live->table, registry_scene(live).game);
    /* Another process's news may still be on its way. A write would then conflict; any other
     * answer needs a read to be sure. */
    bool conflicts_if_wrong = judgement.is_new && live->table.seating != TABLE_ABSENT;
    if (!pending->checked && pending->writes == 0 && !conflicts_if_wrong)
        start_read(live);
    else if (judgement.is_new)
        start_write(live, pending, judgement.event);
    else if (judgement.refusal != NOT_REFUSED)
        pending_finish(pending,
                       (Reply){.refusal = judgement.refusal, .verdict = judgement.verdict});
    else
        acknowledge(live, pending);
}

/* What time, or the computer's turn, has brought about. */
static bool find_due(LiveGame *live, int64_t now, Event *due) {
    int64_t downtime = uptime_downtime(&live->registry->uptime, now);
    if (table_event_due(&live->table, now, downtime, due))
        return true;
    if (seat_rung(&live->table.record.seats[WHITE]) == 0 ||
        !table_computer_due(&live->table, registry_scene(live).game, due))
        return false;
    due->at = now;
    due->downtime = downtime;
    return true;
}

static bool is_wanted(const LiveGame *live) {
    return live->holders > 0 || !LIST_EMPTY(&live->members);
}

/* False if there is nothing to do. */
static bool step(LiveGame *live) {
    PendingRequest *pending = TAILQ_FIRST(&live->requests);
    if (!pending && (live->resting || !is_wanted(live)))
        return false;
    /* A move that came in time counts, however long it then waits. */
    int64_t now = pending ? pending->received_at : wall_time();
    Event due;
    if (live->behind) {
        start_read(live);
    } else if (find_due(live, now, &due)) {
        start_due_write(live, due);
    } else if (pending) {
        serve(live, pending);
    } else {
        return false;
    }
    return true;
}

void live_game_advance(LiveGame *live) {
    while (!live->busy && step(live))
        continue;
    if (!live->busy && !is_wanted(live))
        registry_remove(live);
}

void live_game_leave(Client *client) {
    LiveGame *live = client->following;
    client->wanted = 0;
    if (live) {
        presence_leave(client);
        live_game_advance(live);
    }
}

LiveGame *live_game_hold(Registry *registry, GameId id) {
    LiveGame *live = registry_open(registry, id);
    if (live) {
        live->holders++;
        live->behind |= live->table.seating == TABLE_ABSENT;
        live_game_advance(live);
    }
    return live;
}

void live_game_let_go(LiveGame *live) {
    live->holders--;
    live_game_advance(live);
}
