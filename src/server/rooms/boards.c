#include "server/rooms/boards.h"

#include <stdlib.h>

#include "server/games/live_game.h"

void boards_let_go(LiveRoom *live) {
    for (int i = 0; i < live->held_count; i++)
        live_game_let_go(live->held[i].live);
    free(live->held);
    live->held = NULL;
    live->held_count = 0;
}

static bool is_held(const Room *room, int index) {
    return room->pairings[index].game != 0 && room_shows(room, &room->pairings[index]);
}

static HeldGame as_held_before(const LiveRoom *live, LiveGame *game, int pairing) {
    for (const HeldGame *held = live->held; live->held && held < live->held + live->held_count;
         held++)
        if (held->live == game)
            return *held;
    return (HeldGame){game, pairing};
}

bool boards_hold(LiveRoom *live) {
    const Room *room = &live->room;
    int wanted = 0, count = 0;
    for (int i = 0; i < room->pairing_count; i++)
        wanted += is_held(room, i);
    HeldGame *held = malloc((size_t)(wanted + 1) * sizeof *held);
    for (int i = 0; held && i < room->pairing_count; i++) {
        LiveGame *game = is_held(room, i)
                             ? live_game_hold(live->directory->registry, room->pairings[i].game)
                             : NULL;
        if (game)
            held[count++] = as_held_before(live, game, i);
    }
    boards_let_go(live);
    live->held = held;
    live->held_count = count;
    return count == wanted;
}

static bool sees_wall(const LiveRoom *live, const Client *client) {
    return client->attendance.wants_wall &&
           room_lets_see(&live->room, client->attendance.token_hash);
}

static void send_board(const Client *client, LiveGame *game) {
    Buffer message = {0};
    Scene scene = registry_scene(game);
    message_board(&message, &scene);
    client_send(client, &message);
    buffer_free(&message);
}

bool boards_refresh(LiveRoom *live) {
    bool are_read = true;
    for (int i = 0; i < live->held_count; i++) {
        HeldGame *held = &live->held[i];
        LiveGame *game = held->live;
        bool is_absent = game->table.seating == TABLE_ABSENT;
        are_read &= !is_absent || !game->busy;
        if (is_absent || held->seq == game->table.record.count)
            continue;
        held->seq = game->table.record.count;
        held->outcome = game_outcome(registry_scene(game).game);
        for (const Client *client = LIST_FIRST(&live->attendees); client;
             client = LIST_NEXT(client, attendance.others))
            if (sees_wall(live, client))
                send_board(client, game);
    }
    return are_read;
}

bool boards_have_new_results(const LiveRoom *live) {
    for (int i = 0; i < live->held_count; i++)
        if (live->held[i].outcome.reason != END_NONE &&
            live->room.pairings[live->held[i].pairing].result == RESULT_OPEN)
            return true;
    return false;
}

void boards_settle(const LiveRoom *live, Room *changed) {
    for (int i = 0; i < live->held_count; i++)
        pairing_settle(&changed->pairings[live->held[i].pairing], live->held[i].outcome);
}

void boards_show_all(const LiveRoom *live, const Client *client) {
    for (int i = 0; i < live->held_count && sees_wall(live, client); i++)
        if (live->held[i].live->table.seating != TABLE_ABSENT)
            send_board(client, live->held[i].live);
}
