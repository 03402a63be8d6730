/* Each run is a numbered shift. Helpers join it as they wake, and nobody waits for a sleeper. */
#include "selfplay/crew.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum { ITEMS_AT_A_TIME = 8 };

struct Crew {
    Chore *chore;
    void *context;
    atomic_int next_item;
    pthread_mutex_t mutex; /* guards the rest */
    pthread_cond_t shift_opened, helpers_left;
    uint64_t shift;
    bool is_open, is_dismissed;
    int count, helpers_at_work, helpers;
    pthread_t threads[MAX_CREW];
};

static void take_items(Crew *crew, int count) {
    for (int first; (first = atomic_fetch_add(&crew->next_item, ITEMS_AT_A_TIME)) < count;)
        for (int item = first; item < first + ITEMS_AT_A_TIME && item < count; item++)
            crew->chore(crew->context, item);
}

static void *help(void *argument) {
    Crew *crew = argument;
    uint64_t last_shift = 0;
    pthread_mutex_lock(&crew->mutex);
    while (!crew->is_dismissed) {
        if (!crew->is_open || crew->shift == last_shift) {
            pthread_cond_wait(&crew->shift_opened, &crew->mutex);
            continue;
        }
        last_shift = crew->shift;
        int count = crew->count;
        crew->helpers_at_work++;
        pthread_mutex_unlock(&crew->mutex);
        take_items(crew, count);
        pthread_mutex_lock(&crew->mutex);
        if (--crew->helpers_at_work == 0)
            pthread_cond_signal(&crew->helpers_left);
    }
    pthread_mutex_unlock(&crew->mutex);
    return NULL;
}

Crew *crew_new(int threads, Chore *chore, void *context) {
    Crew *crew = calloc(1, sizeof *crew);
    if (!crew)
        return NULL;
    crew->chore = chore;
    crew->context = context;
    pthread_mutex_init(&crew->mutex, NULL);
    pthread_cond_init(&crew->shift_opened, NULL);
    pthread_cond_init(&crew->helpers_left, NULL);
    /* If the system refuses a thread, the others do its share. */
    while (crew->helpers < threads - 1 &&
           pthread_create(&crew->threads[crew->helpers], NULL, help, crew) == 0)
        crew->helpers++;
    return crew;
}

void crew_free(Crew *crew) {
    if (!crew)
        return;
    pthread_mutex_lock(&crew->mutex);
    crew->is_dismissed = true;
    pthread_mutex_unlock(&crew->mutex);
    pthread_cond_broadcast(&crew->shift_opened);
    for (int i = 0; i < crew->helpers; i++)
        pthread_join(crew->threads[i], NULL);
    pthread_cond_destroy(&crew->helpers_left);
    pthread_cond_destroy(&crew->shift_opened);
    pthread_mutex_destroy(&crew->mutex);
    free(crew);
}

void crew_run(Crew *crew, int count) {
    pthread_mutex_lock(&crew->mutex);
    atomic_store(&crew->next_item, 0);
    crew->count = count;
    crew->shift++;
    crew->is_open = true;
    pthread_mutex_unlock(&crew->mutex);
    pthread_cond_broadcast(&crew->shift_opened);

    take_items(crew, count);

    pthread_mutex_lock(&crew->mutex);
    crew->is_open = false;
    while (crew->helpers_at_work > 0)
        pthread_cond_wait(&crew->helpers_left, &crew->mutex);
    pthread_mutex_unlock(&crew->mutex);
}
