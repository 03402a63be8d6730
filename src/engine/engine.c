#include "engine/engine.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "engine/model.h"
#include "system/stream.h"
#include "system/system.h"
#include "system/thread.h"

/* A player is asked this often whether it has thought enough; less often with threads, which
 * are started and joined each time. */
enum { VISITS_BETWEEN_CHECKS = 64 };

typedef struct {
    struct Engine *engine;
    Evaluator *evaluator;
    Thread *thread;
} Worker;

/* A network, with an evaluator for each thread. */
typedef struct {
    Net *net;
    Evaluator *evaluators[MAX_THREADS];
} Brain;

struct Engine {
    Brain usual, large; /* the second is loaded when a large board first comes */
    bool has_large_in_store;
    Search *search, *running;
    Player *player;
    Mutex *mutex;
    FILE *audience; /* or NULL */
    atomic_int visits_left;
    double deadline;
    int threads;
    Worker workers[MAX_THREADS]; /* the first is the calling thread */
};

static void brain_free(Brain *brain) {
    for (int i = 0; i < MAX_THREADS; i++)
        evaluator_free(brain->evaluators[i]);
    net_free(brain->net);
    *brain = (Brain){0};
}

/* Takes `net`, which may be NULL. A failure leaves the brain empty. */
static bool brain_init(Brain *brain, Net *net, int threads) {
    bool complete = (brain->net = net) != NULL;
    for (int i = 0; complete && i < threads; i++)
        complete = (brain->evaluators[i] = evaluator_new(net)) != NULL;
    if (!complete)
        brain_free(brain);
    return complete;
}

/* Without the memory for the second network, the first plays on every board. */
static const Brain *brain_for(Engine *engine, int size) {
    if (is_large_board(size) && engine->has_large_in_store) {
        engine->has_large_in_store = false;
        brain_init(&engine->large, model_load_built_in(size, NULL), engine->threads);
    }
    return is_large_board(size) && engine->large.net ? &engine->large : &engine->usual;
}

Engine *engine_new(const EngineSettings *settings, Error *error) {
    const char *path = settings->net_path;
    Net *net = path ? model_load(path, error) : model_load_built_in(MIN_SIZE, error);
    if (!net)
        return NULL;
    Engine *engine = calloc(1, sizeof *engine);
    if (!engine) {
        net_free(net);
        error_set(error, "out of memory");
        return NULL;
    }
    engine->has_large_in_store = !path;
    engine->threads = settings->threads > 1 ? settings->threads : 1;
    engine->mutex = mutex_new();
    engine->search = search_new(SEARCH_MEGABYTES, settings->seed);
    engine->player = player_new(engine->search, settings->seed);
    if (brain_init(&engine->usual, net, engine->threads) && engine->mutex && engine->search &&
        engine->player)
        return engine;
    engine_free(engine);
    error_set(error, "out of memory");
    return NULL;
}

void engine_free(Engine *engine) {
    if (!engine)
        return;
    brain_free(&engine->usual);
    brain_free(&engine->large);
    player_free(engine->player);
    search_free(engine->search);
    mutex_free(engine->mutex);
    free(engine);
}

Search *engine_search(Engine *engine) {
    return engine->search;
}

Evaluator *engine_evaluator(Engine *engine, int size) {
    return brain_for(engine, size)->evaluators[0];
}

const Net *engine_net(const Engine *engine) {
    return engine->usual.net;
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
        search_run(engine->running, worker->evaluator, 1, engine->threads > 1 ? &lock : NULL);
        if (seconds_now() >= engine->deadline)
            break;
    }
}

static double deadline_after(double seconds) {
    return seconds > 0 ? seconds_now() + seconds : INFINITY;
}

/* If the system refuses a thread, the others do its share. */
static void run_until(Engine *engine, Search *search, int visits, double deadline) {
    const Brain *brain = brain_for(engine, search_board_size(search));
    for (int i = 0; i < engine->threads; i++)
        engine->workers[i] = (Worker){.engine = engine, .evaluator = brain->evaluators[i]};
    engine->running = search;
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
    engine_run_search(engine, engine->search, visits, seconds);
}

void engine_run_search(Engine *engine, Search *search, int visits, double seconds) {
    run_until(engine, search, visits, deadline_after(seconds));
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
        run_until(engine, engine->search, wanted < slice ? wanted : slice, deadline);
        if (engine->audience && stream_has_lost_reader(engine->audience))
            break;
        double now = seconds_now(), done = search_visits(engine->search) - visits_before;
        double affordable = fmin(MAX_VISITS, fmax(0, done * (deadline - now) / (now - start)));
        wanted = player_visits_wanted(engine->player, (int)affordable);
    }
    return player_decide(engine->player, engine_evaluator(engine, game->board.size));
}
