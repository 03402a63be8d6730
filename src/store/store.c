/* The two queues between the caller's thread and the worker's. */
#include "store/store.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "store/schema.h"
#include "store/worker.h"

enum { IDLE_MS = 250 };

typedef struct News {
    STAILQ_ENTRY(News) queue;
    NewsKind kind;
    char text[];
} News;

typedef STAILQ_HEAD(JobQueue, Job) JobQueue;
typedef STAILQ_HEAD(NewsQueue, News) NewsQueue;

struct Store {
    StoreListener listener;
    Worker worker;
    char *location;
    pthread_t thread;
    int work_bell, delivery_bell; /* eventfds */
    pthread_mutex_t lock;         /* guards all below */
    JobQueue waiting, finished;
    NewsQueue news;
    bool closing;
};

Job *job_new(JobKind kind, void (*done)(const Job *job), void *owner) {
    Job *job = malloc(sizeof *job);
    if (job)
        *job = (Job){.kind = kind, .done = done, .owner = owner};
    return job;
}

void job_free(Job *job) {
    record_clear(&job->record);
    record_clear(&job->sequel);
    for (int i = 0; i < job->game_count; i++)
        record_clear(&job->games[i]);
    free(job->games);
    free(job->room);
    free(job);
}

static void tell(void *context, NewsKind kind, const char *text) {
    Store *store = context;
    size_t size = strlen(text) + 1;
    News *news = malloc(sizeof *news + size);
    if (!news)
        return;
    news->kind = kind;
    memcpy(news->text, text, size);
    pthread_mutex_lock(&store->lock);
    STAILQ_INSERT_TAIL(&store->news, news, queue);
    pthread_mutex_unlock(&store->lock);
    eventfd_write(store->delivery_bell, 1);
}

static int take_batch(Store *store, Job **batch, bool *closing) {
    int count = 0;
    pthread_mutex_lock(&store->lock);
    while (count < MAX_BATCH && !STAILQ_EMPTY(&store->waiting)) {
        batch[count++] = STAILQ_FIRST(&store->waiting);
        STAILQ_REMOVE_HEAD(&store->waiting, queue);
    }
    *closing = store->closing;
    pthread_mutex_unlock(&store->lock);
    return count;
}

static void finish_batch(Store *store, Job **batch, int count) {
    pthread_mutex_lock(&store->lock);
    for (int i = 0; i < count; i++)
        STAILQ_INSERT_TAIL(&store->finished, batch[i], queue);
    pthread_mutex_unlock(&store->lock);
    eventfd_write(store->delivery_bell, 1);
}

static void await_work(Store *store) {
    struct pollfd watched[] = {{store->work_bell, POLLIN},
                               {store->worker.database.descriptor, POLLIN}};
    poll(watched, 2, IDLE_MS);
    eventfd_read(store->work_bell, &(eventfd_t){0});
}

static void *work(void *context) {
    Store *store = context;
    for (;;) {
        Job *batch[MAX_BATCH];
        bool closing;
        int count = take_batch(store, batch, &closing);
        if (count > 0) {
            worker_do(&store->worker, batch, count);
            finish_batch(store, batch, count);
        }
        if (count == MAX_BATCH && (closing || store->worker.failing))
            continue; /* answer everyone before waiting on a database that is away */
        if (closing)
            return NULL;
        worker_look_around(&store->worker);
        if (count == 0)
            await_work(store);
    }
}

/* Signals are left to the caller's thread, so that none cuts a wait short. */
static bool start_thread(Store *store) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&store->thread, NULL, work, store) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}

static void free_store(Store *store) {
    Database *database = &store->worker.database;
    if (database->connection)
        database->driver->disconnect(database);
    for (Job *job = STAILQ_FIRST(&store->finished), *next; job; job = next) {
        next = STAILQ_NEXT(job, queue);
        job_free(job);
    }
    for (News *news = STAILQ_FIRST(&store->news), *next; news; news = next) {
        next = STAILQ_NEXT(news, queue);
        free(news);
    }
    close(store->work_bell);
    close(store->delivery_bell);
    pthread_mutex_destroy(&store->lock);
    free(store->location);
    free(store);
}

bool store_is_postgres(const char *location) {
    return strncmp(location, "postgresql://", strlen("postgresql://")) == 0 ||
           strncmp(location, "postgres://", strlen("postgres://")) == 0;
}

Store *store_open(const char *location, const StoreListener *listener, Error *error) {
    Store *store = calloc(1, sizeof *store);
    if (!store) {
        error_set(error, "out of memory");
        return NULL;
    }
    bool is_postgres = store_is_postgres(location);
    store->listener = *listener;
    store->location = strdup(location);
    store->worker = (Worker){
        .database = {is_postgres ? &POSTGRES_DRIVER : &SQLITE_DRIVER, store->location,
                     .descriptor = -1, .error = {"out of memory or descriptors"}},
        .tell = tell,
        .context = store,
    };
    store->work_bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    store->delivery_bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    pthread_mutex_init(&store->lock, NULL);
    STAILQ_INIT(&store->waiting);
    STAILQ_INIT(&store->finished);
    STAILQ_INIT(&store->news);
    if (store->location && store->work_bell >= 0 && store->delivery_bell >= 0 &&
        schema_connect(&store->worker.database)) {
        worker_check_health(&store->worker);
        if (start_thread(store))
            return store;
    }
    /* A URL may hold a password. */
    error_set(error, "cannot use the database %s: %s", is_postgres ? "on PostgreSQL" : location,
              store->worker.database.error.text);
    free_store(store);
    return NULL;
}

void store_close(Store *store) {
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    pthread_mutex_unlock(&store->lock);
    eventfd_write(store->work_bell, 1);
    pthread_join(store->thread, NULL);
    free_store(store);
}

void store_submit(Store *store, Job *job) {
    pthread_mutex_lock(&store->lock);
    bool first = STAILQ_EMPTY(&store->waiting);
    STAILQ_INSERT_TAIL(&store->waiting, job, queue);
    pthread_mutex_unlock(&store->lock);
    if (first)
        eventfd_write(store->work_bell, 1);
}

int store_descriptor(const Store *store) {
    return store->delivery_bell;
}

static void deliver_news(const StoreListener *listener, const News *news) {
    switch (news->kind) {
    case NEWS_CHANGED:
        listener->changed(listener->owner, game_id_parse(news->text));
        break;
    case NEWS_NOTE:
        listener->noted(listener->owner, news->text);
        break;
    case NEWS_MISSED:
        listener->missed(listener->owner);
        break;
    case NEWS_PROBLEM:
    case NEWS_RECOVERED:
        listener->health(listener->owner, news->kind == NEWS_PROBLEM ? news->text : NULL);
        break;
    }
}

void store_deliver(Store *store) {
    eventfd_read(store->delivery_bell, &(eventfd_t){0});
    pthread_mutex_lock(&store->lock);
    Job *job = STAILQ_FIRST(&store->finished);
    News *news = STAILQ_FIRST(&store->news);
    STAILQ_INIT(&store->finished);
    STAILQ_INIT(&store->news);
    pthread_mutex_unlock(&store->lock);
    for (News *next; news; news = next) {
        next = STAILQ_NEXT(news, queue);
        deliver_news(&store->listener, news);
        free(news);
    }
    for (Job *next; job; job = next) {
        next = STAILQ_NEXT(job, queue);
        if (job->done)
            job->done(job);
        job_free(job);
    }
}
