/* The positions that wait for their final response, in the order that they came. */
#pragma once

#include "analysis/query.h"

enum { MAX_TASKS = 100000 };

typedef struct Task {
    struct Task *next;
    Query *query;
    Turn turn;
} Task;

/* Zeroed, it is empty. */
typedef struct {
    Task *first, *last;
    int count;
} Agenda;

/* Takes the query, unless it fails. */
bool agenda_add(Agenda *agenda, Query *query, Error *error);

/* The earliest with the highest priority, among those that are `endless` or the others; or NULL.
 * An endless one is meant to be terminated: it has a million visits, and no limit in time. */
Task *agenda_next(const Agenda *agenda, bool endless);

void agenda_remove(Agenda *agenda, Task *task);
