#include "server/hub/hub.h"

#include <stdlib.h>

#include "server/games/heartbeat.h"
#include "server/games/live_game.h"
#include "server/games/presence.h"
#include "server/hub/desk.h"
#include "server/monitor/log.h"
#include "server/rooms/attendance.h"
#include "server/rooms/live_room.h"
#include "system/system.h"

enum {
    MAX_PENDING = 128, /* for one client */
    TICK_MS = 250,
    HEARTBEAT_TICKS = HEARTBEAT_MS / TICK_MS,
    PRESENCE_TICKS = PRESENCE_BEAT_SECONDS * 1000 / TICK_MS,
    SWEEP_TICKS = 10 * 60 * 1000 / TICK_MS,
    SWEEP_GRACE_MS = 3600 * 1000, /* so that no sweep meets a join at the last moment */
};

struct Hub {
    Desk desk;
    uv_poll_t deliveries;
    uv_timer_t timer;
    int64_t ticks;
    bool beating; /* a heartbeat is under way */
};

/* Marks the games and rooms as behind, if asked, and lets each act on the time. */
static void wake_all(Hub *hub, bool behind) {
    bool is_down = !hub->desk.registry.metrics->database_up;
    for (LiveRoom *live = LIST_FIRST(&hub->desk.directory.rooms), *next; live; live = next) {
        next = LIST_NEXT(live, all);
        live->behind |= behind;
        live->resting &= is_down;
        live_room_advance(live);
    }
    for (LiveGame *live = LIST_FIRST(&hub->desk.registry.games), *next; live; live = next) {
        next = LIST_NEXT(live, all);
        live->behind |= behind;
        live->resting &= is_down;
        live_game_advance(live);
    }
}

static void on_changed(void *owner, GameId id) {
    Hub *hub = owner;
    LiveGame *game = registry_find(&hub->desk.registry, id);
    if (game) {
        game->behind = true;
        live_game_advance(game);
    }
    LiveRoom *room = directory_find(&hub->desk.directory, id);
    if (room) {
        room->behind = true;
        live_room_advance(room);
    }
}

static void on_noted(void *owner, const char *text) {
    Hub *hub = owner;
    Note note = presence_hear(&hub->desk.registry, text);
    LiveRoom *room = directory_find(&hub->desk.directory, note.about);
    if (room)
        attendance_hear(room, note);
}

static void on_missed(void *owner) {
    presence_restart(&((Hub *)owner)->desk.registry);
    wake_all(owner, true);
}

static void on_health(void *owner, const char *problem) {
    ((Hub *)owner)->desk.registry.metrics->database_up = !problem;
    if (problem)
        log_line("database failing, so moves are refused until it is back: %s", problem);
    else
        log_line("database working again");
}

static void on_deliveries(uv_poll_t *deliveries, int status, int events) {
    (void)status, (void)events;
    store_deliver(((Hub *)deliveries->data)->desk.registry.store);
}

static void sweep(Hub *hub);

static void on_swept(const Job *job) {
    if (job->outcome == STORE_DONE)
        sweep(job->owner);
}

static void sweep(Hub *hub) {
    Job *job = job_new(JOB_SWEEP, on_swept, hub);
    if (!job)
        return;
    job->record.created_at = wall_time() - INVITATION_MS - SWEEP_GRACE_MS;
    store_submit(hub->desk.registry.store, job);
}

static void on_beaten(const Job *job) {
    Hub *hub = job->owner;
    hub->beating = false;
    heartbeat_take(&hub->desk.registry, job);
}

static void beat(Hub *hub) {
    Job *job = hub->beating ? NULL : heartbeat_job(on_beaten, hub);
    if (!job)
        return;
    hub->beating = true;
    store_submit(hub->desk.registry.store, job);
}

static void on_tick(uv_timer_t *timer) {
    Hub *hub = timer->data;
    if (hub->ticks % HEARTBEAT_TICKS == 0)
        beat(hub);
    if (hub->ticks % SWEEP_TICKS == 0)
        sweep(hub);
    if (++hub->ticks % PRESENCE_TICKS == 0) {
        presence_beat(&hub->desk.registry);
        for (const LiveRoom *live = LIST_FIRST(&hub->desk.directory.rooms); live;
             live = LIST_NEXT(live, all))
            attendance_beat(live);
    }
    wake_all(hub, false);
}

Hub *hub_start(uv_loop_t *loop, const char *database, HubSettings settings, Metrics *metrics,
               Error *error) {
    Hub *hub = calloc(1, sizeof *hub);
    if (!hub) {
        error_set(error, "out of memory");
        return NULL;
    }
    hub->desk.settings = settings;
    hub->desk.directory.registry = &hub->desk.registry;
    hub->desk.registry.loop = loop;
    hub->desk.registry.metrics = metrics;
    hub->desk.registry.store = store_open(
        database, &(StoreListener){hub, on_changed, on_noted, on_missed, on_health}, error);
    if (!hub->desk.registry.store) {
        free(hub);
        return NULL;
    }
    metrics->database_up = true;
    TAILQ_INIT(&hub->desk.requests);
    store_deliver(hub->desk.registry.store); /* it may be full from the start */
    presence_restart(&hub->desk.registry);
    hub->deliveries.data = hub->timer.data = hub;
    uv_poll_init(loop, &hub->deliveries, store_descriptor(hub->desk.registry.store));
    uv_poll_start(&hub->deliveries, UV_READABLE, on_deliveries);
    uv_timer_init(loop, &hub->timer);
    uv_timer_start(&hub->timer, on_tick, 0, TICK_MS);
    return hub;
}

void hub_stop(Hub *hub) {
    uv_close((uv_handle_t *)&hub->deliveries, NULL);
    uv_close((uv_handle_t *)&hub->timer, NULL);
}

void hub_free(Hub *hub) {
    store_close(hub->desk.registry.store);
    pending_refuse_all(&hub->desk.requests, REFUSED_UNAVAILABLE);
    for (LiveRoom *live; (live = LIST_FIRST(&hub->desk.directory.rooms)); directory_remove(live))
        pending_refuse_all(&live->requests, REFUSED_UNAVAILABLE);
    for (LiveGame *live; (live = LIST_FIRST(&hub->desk.registry.games)); registry_remove(live))
        pending_refuse_all(&live->requests, REFUSED_UNAVAILABLE);
    free(hub);
}

static void turn_away(Client *client, Refusal refusal, int close_code) {
    client_reply(client, &(Reply){.refusal = refusal});
    client->line.close(client->line.socket, close_code);
}

Client *hub_admit(Hub *hub, Line line, Visitor *visitor, int version) {
    Client *client = client_new(line, visitor, hub->desk.registry.metrics);
    if (!client)
        return NULL;
    if (version != PROTOCOL_VERSION) {
        turn_away(client, REFUSED_UNSUPPORTED_VERSION, CLOSE_POLICY);
    } else if (visitor->sockets > visitor->max_sockets) {
        turn_away(client, REFUSED_TOO_MANY_SOCKETS, CLOSE_TRY_LATER);
    } else {
        Buffer welcome = {0};
        message_welcome(&welcome);
        client_send(client, &welcome);
        buffer_free(&welcome);
    }
    return client;
}

void hub_dismiss(Client *client) {
    live_game_leave(client);
    live_room_leave(client);
    client->line.socket = NULL;
    client_release(client);
}

static Refusal take_to_game(Hub *hub, Client *client, const Request *request) {
    if (request->type == REQUEST_OPEN && client->wanted != request->game) {
        live_game_leave(client);
        client->wanted = request->game;
    }
    LiveGame *live = registry_open(&hub->desk.registry, request->game);
    if (!live)
        return REFUSED_UNAVAILABLE;
    bool added = pending_add(&live->requests, client, request, wall_time());
    live_game_advance(live);
    return added ? NOT_REFUSED : REFUSED_UNAVAILABLE;
}

static Refusal take_to_room(Hub *hub, Client *client, const Request *request) {
    if (request->type == REQUEST_OPEN_ROOM && client->attendance.wanted != request->room) {
        live_room_leave(client);
        client->attendance.wanted = request->room;
    }
    LiveRoom *live = directory_open(&hub->desk.directory, request->room);
    if (!live)
        return REFUSED_UNAVAILABLE;
    bool added = pending_add(&live->requests, client, request, wall_time());
    live_room_advance(live);
    return added ? NOT_REFUSED : REFUSED_UNAVAILABLE;
}

/* Unless it refuses, the request has its reply, now or later. */
static Refusal dispatch(Hub *hub, Client *client, const Request *request) {
    switch (request->type) {
    case REQUEST_FIND:
        return desk_find_code(&hub->desk, client, request);
    case REQUEST_SEEK:
    case REQUEST_UNSEEK:
        return desk_seek(&hub->desk, client, request);
    case REQUEST_OPEN_ROOM:
    case REQUEST_EXPORT_ROOM:
    case REQUEST_ORDER:
        return take_to_room(hub, client, request);
    case REQUEST_LEAVE:
        live_game_leave(client);
        break;
    case REQUEST_LEAVE_ROOM:
        live_room_leave(client);
        break;
    case REQUEST_PING:
        break;
    default:
        return take_to_game(hub, client, request);
    }
    client_reply(client, &(Reply){request->id});
    return NOT_REFUSED;
}

void hub_receive(Hub *hub, Client *client, const char *text, size_t length) {
    Request request;
    Error detail;
    Reply reply = {.refusal = request_parse(text, length, &request, &detail)};
    reply.id = request.id;
    if (reply.refusal != NOT_REFUSED)
        reply.detail = detail.text;
    else if (client->pending_count >= MAX_PENDING || !bucket_take(&client->messages) ||
             !bucket_take(&client->visitor->messages))
        reply.refusal = REFUSED_TOO_FAST;
    bool at_fault = reply.refusal != NOT_REFUSED;
    if (!at_fault)
        reply.refusal = dispatch(hub, client, &request);
    if (reply.refusal != NOT_REFUSED)
        client_reply(client, &reply);
    if (at_fault && !bucket_take(&client->patience))
        client->line.close(client->line.socket, CLOSE_POLICY);
}
