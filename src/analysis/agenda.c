#include "analysis/agenda.h"

#include <stdlib.h>

bool agenda_add(Agenda *agenda, Query *query, Error *error) {
    if (agenda->count + query->turn_count > MAX_TASKS)
        return error_set(error, "More than %d positions would be waiting", MAX_TASKS);
    for (int i = 0; i < query->turn_count; i++) {
        Task *task = malloc(sizeof *task);
        if (!task)
            break;
        *task = (Task){.query = query, .turn = query->turns[i]};
        *(agenda->last ? &agenda->last->next : &agenda->first) = task;
        agenda->last = task;
        agenda->count++;
        query->unanswered++;
    }
    return query->unanswered > 0 || error_set(error, "out of memory");
}

static bool is_endless(const Task *task) {
    return task->query->settings.visits >= 1000000 && task->query->settings.seconds == 0;
}

Task *agenda_next(const Agenda *agenda, bool endless) {
    Task *best = NULL;
    for (Task *task = agenda->first; task; task = task->next)
        if (is_endless(task) == endless && (!best || task->turn.priority > best->turn.priority))
            best = task;
    return best;
}

void agenda_remove(Agenda *agenda, Task *task) {
    Task **link = &agenda->first, *before = NULL;
    for (; *link != task; link = &before->next)
        before = *link;
    *link = task->next;
    if (agenda->last == task)
        agenda->last = before;
    agenda->count--;
    if (--task->query->unanswered == 0)
        query_free(task->query);
    free(task);
}
