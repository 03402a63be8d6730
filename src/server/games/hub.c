#include "server/games/hub.h"

#include <stdlib.h>

#include "server/games/heartbeat.h"
#include "server/games/live_game.h"
#include "server/games/presence.h"
#include "server/monitor/log.h"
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
    Registry registry;
    PendingQueue lookups; /* of codes */
    uv_poll_t deliveries;
    uv_timer_t timer;
    int64_t ticks;
    bool beating; /* a heartbeat is under way */
};

/* Marks the games as behind, if asked, and lets each act on the time. */
static void wake_games(Hub *hub, bool behind) {
    for (LiveGame *live = LIST_FIRST(&hub->registry.games), *next; live; live = next) {
        next = LIST_NEXT(live, all);
        live->behind |= behind;
        live->resting = live->resting && !hub->registry.metrics->database_up;
        live_game_advance(live);
    }
}

static void on_changed(void *owner, GameId id) {
    LiveGame *live = registry_find(&((Hub *)owner)->registry, id);
    if (live) {
        live->behind = true;
        live_game_advance(live);
    }
}

static void on_noted(void *owner, const char *note) {
    presence_hear(&((Hub *)owner)->registry, note);
}

static void on_missed(void *owner) {
    presence_restart(&((Hub *)owner)->registry);
    wake_games(owner, true);
}

static void on_health(void *owner, const char *problem) {
    ((Hub *)owner)->registry.metrics->database_up = !problem;
    if (problem)
        log_line("database failing, so moves are refused until it is back: %s", problem);
    else
        log_line("database working again");
}

static void on_deliveries(uv_poll_t *deliveries, int status, int events) {
    (void)status, (void)events;
    store_deliver(((Hub *)deliveries->data)->registry.store);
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
    store_submit(hub->registry.store, job);
}

static void on_beaten(const Job *job) {
    Hub *hub = job->owner;
    hub->beating = false;
    heartbeat_take(&hub->registry, job);
}

static void beat(Hub *hub) {
    Job *job = hub->beating ? NULL : heartbeat_job(on_beaten, hub);
    if (!job)
        return;
    hub->beating = true;
    store_submit(hub->registry.store, job);
}

static void on_tick(uv_timer_t *timer) {
    Hub *hub = timer->data;
    if (hub->ticks % HEARTBEAT_TICKS == 0)
        beat(hub);
    if (hub->ticks % SWEEP_TICKS == 0)
        sweep(hub);
    if (++hub->ticks % PRESENCE_TICKS == 0)
        presence_beat(&hub->registry);
    wake_games(hub, false);
}

Hub *hub_start(uv_loop_t *loop, const char *database, Metrics *metrics, Error *error) {
    Hub *hub = calloc(1, sizeof *hub);
    if (!hub) {
        error_set(error, "out of memory");
        return NULL;
    }
    hub->registry.loop = loop;
    hub->registry.metrics = metrics;
    hub->registry.store = store_open(
        database, &(StoreListener){hub, on_changed, on_noted, on_missed, on_health}, error);
    if (!hub->registry.store) {
        free(hub);
        return NULL;
    }
    metrics->database_up = true;
    TAILQ_INIT(&hub->lookups);
    presence_restart(&hub->registry);
    hub->deliveries.data = hub->timer.data = hub;
    uv_poll_init(loop, &hub->deliveries, store_descriptor(hub->registry.store));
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
    store_close(hub->registry.store);
    pending_refuse_all(&hub->lookups, REFUSED_UNAVAILABLE);
    for (LiveGame *live; (live = LIST_FIRST(&hub->registry.games)); registry_remove(live))
        pending_refuse_all(&live->requests, REFUSED_UNAVAILABLE);
    free(hub);
}

static void turn_away(Client *client, Refusal refusal, int close_code) {
    client_reply(client, &(Reply){.refusal = refusal});
    client->line.close(client->line.socket, close_code);
}

Client *hub_admit(Hub *hub, Line line, Visitor *visitor, int version) {
    Client *client = client_new(line, visitor, hub->registry.metrics);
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
    client->line.socket = NULL;
    client_release(client);
}

static void on_found(const Job *job) {
    PendingRequest *pending = job->owner;
    Reply reply = {.game = job->record.id};
    if (job->outcome != STORE_MISSING) /* only a wrong guess is held against an address */
        bucket_add(&pending->client->visitor->guesses, 1);
    if (job->outcome != STORE_DONE)
        reply.refusal = job->outcome == STORE_MISSING ? REFUSED_UNKNOWN_CODE : REFUSED_UNAVAILABLE;
    pending_finish(pending, reply);
}

static Refusal look_up(Hub *hub, Client *client, const Request *request) {
    if (!bucket_take(&client->visitor->guesses))
        return REFUSED_TOO_MANY_GUESSES;
    Job *job = job_new(JOB_FIND, on_found, NULL);
    if (!job)
        return REFUSED_UNAVAILABLE;
    job->record.code = request->code;
    job->owner = pending_add(&hub->lookups, client, request, wall_time());
    if (!job->owner) {
        job_free(job);
        return REFUSED_UNAVAILABLE;
    }
    store_submit(hub->registry.store, job);
    return NOT_REFUSED;
}

static Refusal take_to_game(Hub *hub, Client *client, const Request *request) {
    if (request->type == REQUEST_OPEN && client->wanted != request->game) {
        live_game_leave(client);
        client->wanted = request->game;
    }
    LiveGame *live = registry_open(&hub->registry, request->game);
    if (!live)
        return REFUSED_UNAVAILABLE;
    bool added = pending_add(&live->requests, client, request, wall_time());
    live_game_advance(live);
    return added ? NOT_REFUSED : REFUSED_UNAVAILABLE;
}

/* Unless it refuses, the request has its reply, now or later. */
static Refusal dispatch(Hub *hub, Client *client, const Request *request) {
    if (request->type == REQUEST_FIND)
        return look_up(hub, client, request);
    if (request->type == REQUEST_LEAVE)
        live_game_leave(client);
    else if (request->type != REQUEST_PING)
        return take_to_game(hub, client, request);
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
