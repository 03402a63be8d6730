#include "server/games/registry.h"

#include <search.h>
#include <stdlib.h>

#include "system/system.h"

_Static_assert(offsetof(LiveGame, table.record.id) == 0, "a game begins with its key");

int compare_ids(const void *a, const void *b) {
    GameId first = *(const GameId *)a, second = *(const GameId *)b;
    return (first > second) - (first < second);
}

LiveGame *registry_find(const Registry *registry, GameId id) {
    LiveGame **found = tfind(&id, &registry->tree, compare_ids);
    return found ? *found : NULL;
}

LiveGame *registry_open(Registry *registry, GameId id) {
    LiveGame *live = registry_find(registry, id);
    if (live || !(live = malloc(sizeof *live)))
        return live;
    *live = (LiveGame){.table.record.id = id, .registry = registry};
    if (!tsearch(live, &registry->tree, compare_ids)) {
        free(live);
        return NULL;
    }
    TAILQ_INIT(&live->requests);
    LIST_INSERT_HEAD(&registry->games, live, all);
    registry->metrics->games_open++;
    return live;
}

void registry_remove(LiveGame *live) {
    tdelete(live, &live->registry->tree, compare_ids);
    LIST_REMOVE(live, all);
    live->registry->metrics->games_open--;
    for (Elsewhere *next; live->elsewhere; live->elsewhere = next) {
        next = live->elsewhere->next;
        free(live->elsewhere);
    }
    table_clear(&live->table);
    free(live);
}

Scene registry_scene(LiveGame *live) {
    Registry *registry = live->registry;
    if (registry->replayed != live->table.record.id && live->table.seating != TABLE_ABSENT) {
        table_replay(&live->table, &registry->game);
        registry->replayed = live->table.record.id;
    }
    int64_t now = wall_time();
    return (Scene){&live->table, &registry->game, now, uptime_downtime(&registry->uptime, now)};
}

bool registry_absorb(LiveGame *live, const Record *news) {
    live->registry->replayed = live->table.record.id;
    return table_absorb(&live->table, news, &live->registry->game);
}
