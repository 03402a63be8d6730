/* Getting every player to a board. */
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

#include "match.h"

enum { SEATING_BATCH = 100 };

static void connect_player(Player *player, Run *run, Target target) {
    player->run = run;
    wire_open(&player->wire, target);
    epoll_ctl(run->poller, EPOLL_CTL_ADD, player->wire.descriptor,
              &(struct epoll_event){EPOLLIN, {player}});
}

static void connect_matches(Match *matches, int first, int count, Run *run, Target target) {
    for (int number = 2 * first; number < 2 * (first + count); number++) {
        Match *match = &matches[number / 2];
        match->next_slot = number / 2;
        match->players[number % 2] = (Player){.match = match, .number = number, .token = number};
        connect_player(&match->players[number % 2], run, target);
    }
}

/* Returns what follows the key's colon. */
static const char *after(const char *text, const char *key) {
    return strstr(text, key) + strlen(key) + 1;
}

static void ask_all(Match *matches, int count, int side, const char *type, const char *room) {
    for (Match *match = matches; match < matches + count; match++)
        wire_send(&match->players[side].wire,
                  "{\"type\":\"%s\",\"id\":1,\"game\":\"%s\",\"room\":\"%s\",\"token\":\"%032d\","
                  "\"settings\":{\"size\":19}}",
                  type, match->game, room, match->players[side].token);
    for (Match *match = matches; match < matches + count; match++) {
        const char *reply = wire_await_ok(&match->players[side].wire);
        if (strcmp(type, "create") == 0)
            memcpy(match->game, after(reply, "\"game\"") + 1, GAME_ID_LENGTH);
    }
}

static const char *order(Player *host, const char *room, int token, const char *fields) {
    wire_send(&host->wire,
              "{\"id\":1,\"room\":\"%s\",\"token\":\"%032d\",\"name\":\"Pupil %d\",%s}", room,
              token, token, fields);
    return wire_await_ok(&host->wire);
}

static void pair_room(Match *matches, int count, Run *run, int index, Target target) {
    Player *host = &run->walls[index];
    char *room = run->room_ids[index].text;
    int first = host->token = index * (2 * count + 1);
    connect_player(host, run, target);
    memcpy(room,
           after(order(host, "", first, "\"type\":\"create-room\",\"settings\":{\"size\":19}"),
                 "\"room\"") +
               1,
           GAME_ID_LENGTH);
    for (int member = 1; member <= 2 * count; member++)
        order(host, room, first + member, "\"type\":\"join-room\"");
    order(host, room, first, "\"type\":\"begin-tournament\",\"tournament\":2,\"format\":\"swiss\"");
    order(host, room, first, "\"type\":\"open-room\",\"wall\":true");
    order(host, room, first, "\"type\":\"pair\",\"tournament\":2,\"round\":1");
    const char *list = order(host, room, first, "\"type\":\"export-room\",\"format\":\"pairings\"");
    for (Match *match = matches; match < matches + count; match++) {
        list = after(list, "\"game\"");
        memcpy(match->game, list + 1, GAME_ID_LENGTH);
        match->players[0].token = first + (int)strtol(after(list, "\"black\""), NULL, 10);
        match->players[1].token = first + (int)strtol(after(list, "\"white\""), NULL, 10);
    }
}

void seat(Match *matches, Run *run, Target target) {
    int batch = run->rooms > 0 ? run->games / run->rooms : SEATING_BATCH;
    for (int first = 0; first < run->games; first += batch) {
        int count = run->games - first < batch ? run->games - first : batch;
        connect_matches(matches, first, count, run, target);
        if (run->rooms > 0)
            pair_room(matches + first, count, run, first / batch, target);
        for (int side = 0; side < 2; side++) {
            if (run->rooms > 0)
                ask_all(matches + first, count, side, "open-room",
                        run->room_ids[first / batch].text);
            else
                ask_all(matches + first, count, side, side == 0 ? "create" : "join", "");
            ask_all(matches + first, count, side, "open", "");
        }
        pump(run, 0); /* the first sockets are being pinged by now */
    }
}
