#include "server/rooms/live_room.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "rooms/export.h"
#include "server/protocol/secret.h"
#include "server/rooms/attendance.h"
#include "server/rooms/boards.h"
#include "system/system.h"

/* A request about a large room counts as one more message for so many members and pairings. */
enum { ENTRIES_A_MESSAGE = 32 };

static void give_up(LiveRoom *live, Refusal refusal) {
    pending_refuse_all(&live->requests, refusal);
    live->behind = live->resting = true;
}

static void take_room(LiveRoom *live, const Room *room) {
    for (int i = 0; live->room.is_locked && !room->is_locked && i < live->held_count; i++)
        live->held[i].seq = 0; /* for the walls that were locked out */
    live->room = *room;
    live->has_untold_news = true;
    if (!boards_hold(live)) {
        live->room.seq = 0; /* so that the next read brings it again */
        give_up(live, REFUSED_UNAVAILABLE);
    }
}

static void on_read(const Job *job) {
    LiveRoom *live = job->owner;
    live->busy = false;
    if (job->outcome == STORE_FAILED || job->outcome == STORE_DAMAGED)
        give_up(live, job->outcome == STORE_FAILED ? REFUSED_UNAVAILABLE : REFUSED_DAMAGED);
    else if (job->room)
        take_room(live, job->room);
    else if (job->outcome == STORE_MISSING &&
             live->room.seq > 0) /* restored from an older backup */
        take_room(live, &(Room){.id = live->room.id});
    live_room_advance(live);
}

static void acknowledge(LiveRoom *live, PendingRequest *pending) {
    if (pending->client->attendance.room == live)
        attendance_tell_one(live, pending->client);
    pending_finish(pending, (Reply){.room = live->room.id});
}

static void on_written(const Job *job) {
    LiveRoom *live = job->owner;
    live->busy = false;
    if (job->outcome == STORE_DONE)
        take_room(live, job->room);
    else if (job->outcome == STORE_CONFLICT)
        live->behind = true;
    else
        give_up(live, REFUSED_UNAVAILABLE);
    live_room_advance(live);
}

/* The order that it carried out is still the first in the queue. */
static void on_obeyed(const Job *job) {
    LiveRoom *live = job->owner;
    if (job->outcome != STORE_DONE) {
        on_written(job);
        return;
    }
    take_room(live, job->room);
    PendingRequest *pending = TAILQ_FIRST(&live->requests);
    live->directory->registry->metrics->games += job->game_count;
    if (pending && job->game_count > 1)
        bucket_add(&pending->client->visitor->games, 1 - job->game_count);
    if (pending)
        acknowledge(live, pending);
    live->busy = false;
    live_room_advance(live);
}

static void submit(LiveRoom *live, Job *job) {
    live->busy = true;
    job->record.id = live->room.id;
    store_submit(live->directory->registry->store, job);
}

static void start_read(LiveRoom *live) {
    Job *job = job_new(JOB_READ_ROOM, on_read, live);
    if (!job) {
        give_up(live, REFUSED_UNAVAILABLE);
        return;
    }
    live->behind = false;
    pending_check_all(&live->requests);
    job->record.skipped = live->room.seq;
    submit(live, job);
}

/* With a copy of the room. If memory runs out it gives up, and returns NULL. */
static Job *new_write(LiveRoom *live, void (*done)(const Job *job)) {
    Job *job = job_new(JOB_WRITE_ROOM, done, live);
    if (job && (job->room = malloc(sizeof *job->room))) {
        memcpy(job->room, &live->room, sizeof *job->room);
        return job;
    }
    if (job)
        job_free(job);
    give_up(live, REFUSED_UNAVAILABLE);
    return NULL;
}

static void write_results(LiveRoom *live) {
    Job *job = new_write(live, on_written);
    if (!job)
        return;
    boards_settle(live, job->room);
    job->room->seq++;
    submit(live, job);
}

/* Those of the pairings from `first` on. */
static bool add_games(Job *job, int first, int64_t now) {
    const Room *room = job->room;
    if (first >= room->pairing_count)
        return true;
    job->games = calloc((size_t)(room->pairing_count - first), sizeof *job->games);
    bool added = job->games;
    for (const Pairing *pairing = room->pairings + first;
         added && pairing < room->pairings + room->pairing_count; pairing++)
        added = pairing->game == 0 ||
                room_write_game(room, pairing, now, &job->games[job->game_count++]);
    return added;
}

static Refusal carry_out(const LiveRoom *live, PendingRequest *pending, Job *job) {
    Occasion occasion = {wall_time(), {secret_random()}, secret_code(ROOM_CODE_DIGITS)};
    attendance_list(live, occasion.present);
    Refusal refusal = room_obey(job->room, &pending->request.order, &occasion);
    if (refusal != NOT_REFUSED)
        return refusal;
    if (pending->writes++ == MAX_WRITES || !add_games(job, live->room.pairing_count, occasion.now))
        return REFUSED_UNAVAILABLE;
    bool makes_something = job->game_count > 0 || live->room.seq == 0;
    return makes_something && !pending_hold_game(pending) ? REFUSED_TOO_MANY_GAMES : NOT_REFUSED;
}

static void obey(LiveRoom *live, PendingRequest *pending) {
    Job *job = new_write(live, on_obeyed);
    if (!job)
        return;
    Refusal refusal = carry_out(live, pending, job);
    /* Padding can only make an equal room seem changed, which costs one needless write. */
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    if (refusal == NOT_REFUSED && memcmp(job->room, &live->room, sizeof live->room) != 0) {
        job->room->seq++;
        submit(live, job);
        return;
    }
    job_free(job);
    if (!pending->checked) /* a write would conflict if we were behind; any other answer needs a
                              read */
        start_read(live);
    else if (refusal != NOT_REFUSED)
        pending_refuse(pending, refusal);
    else
        acknowledge(live, pending);
}

static void admit(LiveRoom *live, PendingRequest *pending) {
    Client *client = pending->client;
    bool is_onlooker = room_member_with(&live->room, pending->request.seat.token_hash) == NOBODY;
    if (is_onlooker && !client->attendance.room &&
        live->attendee_count >= MAX_MEMBERS + MAX_WATCHERS) {
        pending_refuse(pending, REFUSED_TOO_MANY_WATCHERS);
        return;
    }
    if (client->attendance.wanted == live->room.id) {
        attendance_enter(live, client, &pending->request);
        attendance_tell_one(live, client);
        boards_show_all(live, client);
    }
    pending_finish(pending, (Reply){.room = live->room.id});
}

static void export(const Room *room, PendingRequest *pending) {
    RoomExport format = pending->request.export;
    Buffer text = {0};
    char date[16];
    time_t began = (time_t)(room->tournament.began_at / 1000);
    strftime(date, sizeof date, "%Y-%m-%d", gmtime_r(&began, &(struct tm){0}));
    if (format == EXPORT_CSV)
        room_write_csv(room, &text);
    else if (format == EXPORT_EGF)
        room_write_egf(room, date, &text);
    if (text.failed)
        pending_refuse(pending, REFUSED_UNAVAILABLE);
    else
        pending_finish(pending, (Reply){.room = room->id,
                                        .text = text.bytes,
                                        .pairings_of = format == EXPORT_PAIRINGS ? room : NULL});
    buffer_free(&text);
}

static void serve(LiveRoom *live, PendingRequest *pending) {
    const Request *request = &pending->request;
    int messages = (live->room.member_count + live->room.pairing_count) / ENTRIES_A_MESSAGE;
    bucket_add(&pending->client->messages, -messages);
    bucket_add(&pending->client->visitor->messages, -messages);
    if (request->type == REQUEST_ORDER)
        obey(live, pending);
    else if (!pending->checked)
        start_read(live);
    else if (live->room.seq == 0)
        pending_refuse(pending, REFUSED_UNKNOWN_ROOM);
    else if (request->type == REQUEST_OPEN_ROOM)
        admit(live, pending);
    else if (room_lets_see(&live->room, request->seat.token_hash))
        export(&live->room, pending);
    else
        pending_refuse(pending, REFUSED_ROOM_LOCKED);
}

/* False if there is nothing to do; or nothing until its games are read, which the next tick
 * notices. */
static bool step(LiveRoom *live) {
    PendingRequest *pending = TAILQ_FIRST(&live->requests);
    if (!pending && (live->resting || LIST_EMPTY(&live->attendees)))
        return false;
    bool is_ready = !live->behind && boards_refresh(live);
    if (live->behind)
        start_read(live);
    else if (is_ready && boards_have_new_results(live))
        write_results(live);
    else if (is_ready && pending)
        serve(live, pending);
    else
        return false;
    return true;
}

void live_room_advance(LiveRoom *live) {
    while (!live->busy && step(live))
        continue;
    if (!LIST_EMPTY(&live->attendees)) {
        attendance_tell_all(live);
    } else if (!live->busy && TAILQ_EMPTY(&live->requests)) {
        boards_let_go(live);
        directory_remove(live);
    }
}

void live_room_leave(Client *client) {
    LiveRoom *live = client->attendance.room;
    client->attendance.wanted = 0;
    if (live) {
        attendance_leave(client);
        live_room_advance(live);
    }
}
