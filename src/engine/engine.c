#include "engine/engine.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "engine/model.h"
#include "system/stream.h"
#include "system/system.h"
#include "system/thread.h"

enum { SEARCH_MEGABYTES = 64 };

/* A player is asked this often whether it has thought enough; less often with threads, which
 * are started and joined each time. */
enum { VISITS_BETWEEN_CHECKS = 64 };

typedef struct {
    struct Engine *engine;
    Evaluator *evaluator;
    Thread *thread;
} Worker;

struct Engine {
    Net *net;
    Search *search;
    Player *player;
    Mutex *mutex;
    FILE *audience; /* or NULL */
    atomic_int visits_left;
    double deadline;
    int threads;
    Worker workers[MAX_THREADS]; /* the first is the calling thread */
};

Engine *engine_new(const EngineSettings *settings, Error *error) {
    Net *net = model_load(settings->net_path, error);
    if (!net)
        return NULL;
    Engine *engine = calloc(1, sizeof *engine);
    if (!engine) {
        net_free(net);
        error_set(error, "out of memory");
        return NULL;
    }
    engine->net = net;
    engine->threads = settings->threads > 1 ? settings->threads : 1;
    engine->mutex = mutex_new();
    engine->search = search_new(SEARCH_MEGABYTES, settings->seed);
    engine->player = player_new(engine->search, settings->seed);
    bool complete = engine->mutex && engine->search && engine->player;
    for (int i = 0; i < engine->threads; i++) {
        engine->workers[i] = (Worker){.engine = engine, .evaluator = evaluator_new(net)};
        complete = complete && engine->workers[i].evaluator;
    }
    if (complete)
        return engine;
    engine_free(engine);
    error_set(error, "out of memory");
    return NULL;
}

void engine_free(Engine *engine) {
    if (!engine)
        return;
    for (int i = 0; i < engine->threads; i++)
        evaluator_free(engine->workers[i].evaluator);
    player_free(engine->player);
    search_free(engine->search);
    net_free(engine->net);
    mutex_free(engine->mutex);
    free(engine);
}

Search *engine_search(Engine *engine) {
    return engine->search;
}

Evaluator *engine_evaluator(Engine *engine) {
    return engine->workers[0].evaluator;
}

const Net *engine_net(const Engine *engine) {
    return engine->net;
}

/* The lock is held for about a microsecond: far less than it takes to sleep and wake. */
static void acquire(void *mutex) {
    for (int tries = 0; tries < 200; tries++)
        if (mutex_try_lock(mutex))
            return;
    mutex_lock(mutex);
}

static void release(void *mutex) {
    mutex_unlock(mutex);
}

static void work(void *argument) {
    Worker *worker = argument;
    Engine *engine = worker->engine;
    Lock lock = {acquire, release, engine->mutex};
    while (atomic_fetch_sub(&engine->visits_left, 1) > 0) {
        search_run(engine->search, worker->evaluator, 1, engine->threads > 1 ? &lock : NULL);
        if (seconds_now() >= engine->deadline)
            break;
    }
}

static double deadline_after(double seconds) {
    return seconds > 0 ? seconds_now() + seconds : INFINITY;
}

/* If the system refuses a thread, the others do its share. */
static void run_until(Engine *engine, int visits, double deadline) {
    atomic_store(&engine->visits_left, visits);
    engine->deadline = deadline;
    int started = 1;
    for (; started < engine->threads && started < visits; started++) {
        Worker *worker = &engine->workers[started];
        worker->thread = thread_start(work, worker);
        if (!worker->thread)
            break;
    }
    work(&engine->workers[0]);
    for (int i = 1; i < started; i++)
        thread_join(engine->workers[i].thread);
}

void engine_run(Engine *engine, int visits, double seconds) {
    run_until(engine, visits, deadline_after(seconds));
}

void engine_set_audience(Engine *engine, FILE *output) {
    engine->audience = output;
}

Decision engine_move(Engine *engine, const Game *game, Colour colour, Strength strength,
                     double seconds) {
    double start = seconds_now(), deadline = deadline_after(seconds);
    strength.timed = strength.timed && seconds > 0;
    player_start(engine->player, game, colour, strength);
    int visits_before = search_visits(engine->search);
    int slice = VISITS_BETWEEN_CHECKS * engine->threads * engine->threads;
    int wanted = player_visits_wanted(engine->player, MAX_VISITS);
    while (wanted > 0) {
        run_until(engine, wanted < slice ? wanted : slice, deadline);
        if (engine->audience && stream_has_lost_reader(engine->audience))
            break;
        double now = seconds_now(), done = search_visits(engine->search) - visits_before;
        double affordable = fmin(MAX_VISITS, fmax(0, done * (deadline - now) / (now - start)));
        wanted = player_visits_wanted(engine->player, (int)affordable);
    }
    return player_decide(engine->player, engine_evaluator(engine));
}
