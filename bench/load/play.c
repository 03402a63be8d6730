/* Many games at once: first as fast as the server goes, then at a fixed rate. */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

#include "match.h"
#include "system/system.h"

enum {
    JOINS = 2,
    LONGEST_GAME = 2 * 9 * 19, /* each side fills nine rows from its own edge */
    RUSH_MOVES = 40,           /* a game; they also give the paced games a real length */
    RUSH_SECONDS = 10,
    MOVES_AN_ORDER =
        75, /* an order makes a room tell all its members its state, as a result does */
};

static void send_move(Match *match) {
    Player *player = &match->players[match->moves % 2];
    int index = match->moves / 2, row = player->number % 2 ? 18 - index / 19 : index / 19;
    wire_send(&player->wire,
              "{\"type\":\"move\",\"id\":%d,\"game\":\"%s\",\"token\":\"%032d\",\"after\":%d,"
              "\"point\":\"%s\"}",
              match->moves + 1, match->game, player->token, JOINS + match->moves,
              point_name(19, point_at(19, row, index % 19)).text);
}

static void owe_move(Run *run, Match *match) {
    run->in_flight++;
    if (match->owed++ == 0)
        send_move(match);
}

/* A move is timed from when it was due, so a stall counts against every move that it delays. */
static void take_message(void *context, const char *message) {
    Player *player = context;
    Match *match = player->match;
    Run *run = player->run;
    if (!match) {
        run->boards_shown += strstr(message, "\"type\":\"board\"") != NULL;
        return;
    }
    const char *count = strstr(message, "\"moveCount\":");
    if (!count || player->number % 2 == match->moves % 2 ||
        strtol(strchr(count, ':') + 1, NULL, 10) != match->moves + 1)
        return;
    match->moves++;
    run->in_flight--;
    if (run->latencies) {
        run->latencies[run->done] =
            seconds_now() - (run->began_at + (double)match->next_slot / run->rate);
        match->next_slot += run->games;
    }
    run->done++;
    if (--match->owed > 0)
        send_move(match);
    else if (!run->latencies && match->moves < RUSH_MOVES && seconds_now() < run->rush_ends_at)
        owe_move(run, match);
}

void pump(const Run *run, int wait_ms) {
    struct epoll_event ready[256];
    int count = epoll_wait(run->poller, ready, 256, wait_ms);
    if (count == 0 && wait_ms > 1)
        errx(1, "the server does not answer");
    for (int i = 0; i < count; i++)
        wire_read(&((Player *)ready[i].data.ptr)->wire, take_message, ready[i].data.ptr);
}

static void rush(Match *matches, Run *run) {
    double began_at = seconds_now();
    run->rush_ends_at = began_at + RUSH_SECONDS;
    for (int i = 0; i < run->games; i++)
        owe_move(run, &matches[i]);
    while (run->in_flight > 0)
        pump(run, 30000);
    printf("  saturates at %.0f moves a second\n", run->done / (seconds_now() - began_at));
}

static void retitle_a_room(Run *run, int turn) {
    Player *host = &run->walls[turn % run->rooms];
    wire_send(
        &host->wire,
        "{\"type\":\"set-room\",\"id\":1,\"room\":\"%s\",\"token\":\"%032d\",\"title\":\"%d\"}",
        run->room_ids[turn % run->rooms].text, host->token, turn);
}

static void pace(Match *matches, Run *run, int moves) {
    run->done = run->boards_shown = 0;
    run->began_at = seconds_now();
    for (int slot = 0; run->done < moves; pump(run, slot < moves ? 1 : 30000))
        for (; slot < moves && slot <= (seconds_now() - run->began_at) * run->rate; slot++) {
            owe_move(run, &matches[slot % run->games]);
            if (run->rooms > 0 && slot % MOVES_AN_ORDER == 0)
                retitle_a_room(run, slot / MOVES_AN_ORDER);
        }
}

void measure_play(Target target, int games, int rooms, int rate, int seconds) {
    if (RUSH_MOVES + ceil((double)rate * seconds / games) > LONGEST_GAME)
        errx(2, "so few games cannot last so many moves");
    int moves = rate * seconds;
    Run run = {.games = games,
               .rate = rate,
               .poller = epoll_create1(0),
               .rooms = rooms,
               .walls = calloc((size_t)rooms + 1, sizeof(Player)),
               .room_ids = calloc((size_t)rooms + 1, sizeof(GameName))};
    Match *matches = calloc((size_t)games, sizeof *matches);
    double *latencies = calloc((size_t)moves, sizeof *latencies);
    if (!matches || !latencies || !run.walls || !run.room_ids || run.poller < 0)
        err(1, "cannot begin");
    printf("%d games on %d sockets, in %d rooms\n", games, 2 * games + rooms, rooms);
    seat(matches, &run, target);
    rush(matches, &run);

    run.latencies = latencies;
    double cpu_before = target_cpu_seconds(target);
    pace(matches, &run, moves);
    double cores = (target_cpu_seconds(target) - cpu_before) / (seconds_now() - run.began_at);
    printf("  at %d moves a second, move to opponent: ", rate);
    print_latencies(latencies, moves);
    printf("\n  server: %.1f%% of a core, at most %.1f MB resident\n", 100 * cores,
           target_peak_megabytes(target));
    if (rooms > 0)
        printf("  the walls were sent %d boards for %d moves\n", run.boards_shown, moves);
    free(run.walls);
    free(run.room_ids);
    free(latencies);
    free(matches);
}
