#include "system/thread.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

struct Thread {
    HANDLE handle;
    void (*run)(void *argument);
    void *argument;
};

struct Mutex {
    SRWLOCK lock;
};

static unsigned WINAPI enter(void *self) {
    const Thread *thread = self;
    thread->run(thread->argument);
    return 0;
}

Thread *thread_start(void (*run)(void *argument), void *argument) {
    Thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (Thread){.run = run, .argument = argument};
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, enter, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void thread_join(Thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

Mutex *mutex_new(void) {
    Mutex *mutex = malloc(sizeof *mutex);
    if (mutex)
        InitializeSRWLock(&mutex->lock);
    return mutex;
}

void mutex_free(Mutex *mutex) {
    free(mutex);
}

void mutex_lock(Mutex *mutex) {
    AcquireSRWLockExclusive(&mutex->lock);
}

bool mutex_try_lock(Mutex *mutex) {
    return TryAcquireSRWLockExclusive(&mutex->lock);
}

void mutex_unlock(Mutex *mutex) {
    ReleaseSRWLockExclusive(&mutex->lock);
}

int processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}
