#include "server/games/lobby.h"

#include <search.h>
#include <stdlib.h>

#include "system/system.h"

_Static_assert(offsetof(Room, table.record.id) == 0, "a room begins with its key");

static int compare_ids(const void *a, const void *b) {
    GameId first = *(const GameId *)a, second = *(const GameId *)b;
    return (first > second) - (first < second);
}

Room *lobby_find(const Lobby *lobby, GameId id) {
    Room **found = tfind(&id, &lobby->tree, compare_ids);
    return found ? *found : NULL;
}

Room *lobby_room(Lobby *lobby, GameId id) {
    Room *room = lobby_find(lobby, id);
    if (room || !(room = malloc(sizeof *room)))
        return room;
    *room = (Room){.table.record.id = id, .lobby = lobby};
    if (!tsearch(room, &lobby->tree, compare_ids)) {
        free(room);
        return NULL;
    }
    TAILQ_INIT(&room->errands);
    LIST_INSERT_HEAD(&lobby->rooms, room, all);
    lobby->metrics->rooms++;
    return room;
}

void lobby_remove(Room *room) {
    tdelete(room, &room->lobby->tree, compare_ids);
    LIST_REMOVE(room, all);
    room->lobby->metrics->rooms--;
    for (Elsewhere *next; room->elsewhere; room->elsewhere = next) {
        next = room->elsewhere->next;
        free(room->elsewhere);
    }
    table_clear(&room->table);
    free(room);
}

Scene room_scene(Room *room) {
    Lobby *lobby = room->lobby;
    if (lobby->replayed != room->table.record.id && room->table.seating != TABLE_ABSENT) {
        table_replay(&room->table, &lobby->game);
        lobby->replayed = room->table.record.id;
    }
    return (Scene){&room->table, &lobby->game, wall_time()};
}

bool room_absorb(Room *room, const Record *news) {
    room->lobby->replayed = room->table.record.id;
    return table_absorb(&room->table, news, &room->lobby->game);
}
