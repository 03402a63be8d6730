#include "system/thread.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

/* As much as a main thread has. macOS and musl would give half a megabyte or less. */
enum { STACK_BYTES = 8 << 20 };

struct Thread {
    pthread_t id;
    void (*run)(void *argument);
    void *argument;
};

struct Mutex {
    pthread_mutex_t lock;
};

static void *enter(void *self) {
    const Thread *thread = self;
    thread->run(thread->argument);
    return NULL;
}

Thread *thread_start(void (*run)(void *argument), void *argument) {
    Thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.run = run, .argument = argument};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int cause = pthread_create(&thread->id, &attributes, enter, thread);
    pthread_attr_destroy(&attributes);
    if (cause == 0)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    pthread_join(thread->id, NULL);
    free(thread);
}

Mutex *mutex_new(void) {
    Mutex *mutex = malloc(sizeof *mutex);
    if (mutex)
        pthread_mutex_init(&mutex->lock, NULL);
    return mutex;
}

void mutex_free(Mutex *mutex) {
    if (mutex)
        pthread_mutex_destroy(&mutex->lock);
    free(mutex);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->lock);
}

bool mutex_try_lock(Mutex *mutex) {
    return pthread_mutex_trylock(&mutex->lock) == 0;
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->lock);
}

int processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}
