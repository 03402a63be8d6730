/* Threads that share the items of a loop, and sleep in between. OpenMP would do, but PyTorch
 * brings its own runtime into the process, and two of them quarrel. */
#pragma once

enum { MAX_CREW = 256 };

typedef struct Crew Crew;
typedef void Chore(void *context, int item);

/* `threads`, from 1 to MAX_CREW, counts the caller. NULL when out of memory. */
Crew *crew_new(int threads, Chore *chore, void *context);
void crew_free(Crew *crew);

/* Does the chore once for each item from 0 to count - 1, and returns when all are done. */
void crew_run(Crew *crew, int count);
