/* Threads and locks. C11's own are missing from macOS and mingw-w64. */
#pragma once

#include <stdbool.h>

typedef struct Thread Thread;
typedef struct Mutex Mutex;

/* NULL if the system refuses. */
Thread *thread_start(void (*run)(void *argument), void *argument);

/* Waits for its end, and frees it. */
void thread_join(Thread *thread);

/* How many can run at once; at least 1. */
int processor_count(void);

/* NULL when out of memory. */
Mutex *mutex_new(void);
void mutex_free(Mutex *mutex);

void mutex_lock(Mutex *mutex);
bool mutex_try_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);
