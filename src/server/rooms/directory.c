#include "server/rooms/directory.h"

#include <search.h>
#include <stdlib.h>

_Static_assert(offsetof(LiveRoom, room.id) == 0, "a room begins with its key");

LiveRoom *directory_find(const Directory *directory, GameId id) {
    LiveRoom **found = tfind(&id, &directory->tree, compare_ids);
    return found ? *found : NULL;
}

LiveRoom *directory_open(Directory *directory, GameId id) {
    LiveRoom *live = directory_find(directory, id);
    if (live || !(live = calloc(1, sizeof *live)))
        return live;
    live->room.id = id;
    live->directory = directory;
    live->behind = true;
    if (!tsearch(live, &directory->tree, compare_ids)) {
        free(live);
        return NULL;
    }
    TAILQ_INIT(&live->requests);
    LIST_INSERT_HEAD(&directory->rooms, live, all);
    directory->registry->metrics->rooms_open++;
    return live;
}

void directory_remove(LiveRoom *live) {
    tdelete(live, &live->directory->tree, compare_ids);
    LIST_REMOVE(live, all);
    live->directory->registry->metrics->rooms_open--;
    free(live->held);
    free(live);
}
