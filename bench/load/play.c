/* Many games at once: first as fast as the server goes, then at a fixed rate. */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>

#include "load.h"
#include "online/record.h"
#include "system/system.h"

enum {
    JOINS = 2,
    LONGEST_GAME = 2 * 9 * 19, /* each side fills nine rows from its own edge */
    RUSH_MOVES = 40,           /* a game; they also give the paced games a real length */
    RUSH_SECONDS = 10,
    SEATING_BATCH = 100,
};

typedef struct Match Match;

typedef struct {
    Wire wire;
    Match *match;
    int number; /* its token; even for Black */
} Player;

typedef struct {
    int in_flight, done;
    double *latencies; /* NULL during the rush */
    double began_at, rush_ends_at;
    int games, rate;
} Run;

struct Match {
    Run *run;
    Player players[2];
    char game[GAME_ID_LENGTH + 1];
    int moves;     /* that have reached the opponent */
    int owed;      /* moves that are due and have not, counting the one in flight */
    int next_slot; /* the place of the one in flight in the timetable */
};

static void send_move(Match *match) {
    Player *player = &match->players[match->moves % 2];
    int index = match->moves / 2, row = player->number % 2 ? 18 - index / 19 : index / 19;
    wire_send(&player->wire,
              "{\"type\":\"move\",\"id\":%d,\"game\":\"%s\",\"token\":\"%032d\",\"after\":%d,"
              "\"point\":\"%s\"}",
              match->moves + 1, match->game, player->number, JOINS + match->moves,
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
    Run *run = match->run;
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

static void pump(int poller, int wait_ms) {
    struct epoll_event ready[256];
    int count = epoll_wait(poller, ready, 256, wait_ms);
    if (count == 0 && wait_ms > 1)
        errx(1, "the server does not answer");
    for (int i = 0; i < count; i++)
        wire_read(&((Player *)ready[i].data.ptr)->wire, take_message, ready[i].data.ptr);
}

static void ask_all(Match *matches, int count, int side, const char *type) {
    for (Match *match = matches; match < matches + count; match++)
        wire_send(&match->players[side].wire,
                  "{\"type\":\"%s\",\"id\":1,\"game\":\"%s\",\"token\":\"%032d\",\"settings\":{"
                  "\"size\":19}}",
                  type, match->game, match->players[side].number);
    for (Match *match = matches; match < matches + count; match++) {
        const char *game = strstr(wire_await_ok(&match->players[side].wire), "\"game\":\"");
        memcpy(match->game, game + strlen("\"game\":\""), GAME_ID_LENGTH);
    }
}

static void seat(Match *matches, Run *run, Target target, int poller) {
    for (int first = 0; first < run->games; first += SEATING_BATCH) {
        int count = run->games - first < SEATING_BATCH ? run->games - first : SEATING_BATCH;
        for (int number = 2 * first; number < 2 * (first + count); number++) {
            Match *match = &matches[number / 2];
            Player *player = &match->players[number % 2];
            match->run = run;
            match->next_slot = number / 2;
            *player = (Player){.match = match, .number = number};
            wire_open(&player->wire, target);
            epoll_ctl(poller, EPOLL_CTL_ADD, player->wire.descriptor,
                      &(struct epoll_event){EPOLLIN, {player}});
        }
        ask_all(matches + first, count, 0, "create");
        ask_all(matches + first, count, 0, "open");
        ask_all(matches + first, count, 1, "join");
        ask_all(matches + first, count, 1, "open");
        pump(poller, 0); /* the first sockets are being pinged by now */
    }
}

static void rush(Match *matches, Run *run, int poller) {
    double began_at = seconds_now();
    run->rush_ends_at = began_at + RUSH_SECONDS;
    for (int i = 0; i < run->games; i++)
        owe_move(run, &matches[i]);
    while (run->in_flight > 0)
        pump(poller, 30000);
    printf("  saturates at %.0f moves a second\n", run->done / (seconds_now() - began_at));
}

static void pace(Match *matches, Run *run, int poller, int moves) {
    run->done = 0;
    run->began_at = seconds_now();
    for (int slot = 0; run->done < moves; pump(poller, slot < moves ? 1 : 30000))
        for (; slot < moves && slot <= (seconds_now() - run->began_at) * run->rate; slot++)
            owe_move(run, &matches[slot % run->games]);
}

void measure_play(Target target, int games, int rate, int seconds) {
    if (RUSH_MOVES + ceil((double)rate * seconds / games) > LONGEST_GAME)
        errx(2, "so few games cannot last so many moves");
    int moves = rate * seconds, poller = epoll_create1(0);
    Run run = {.games = games, .rate = rate};
    Match *matches = calloc((size_t)games, sizeof *matches);
    double *latencies = calloc((size_t)moves, sizeof *latencies);
    if (!matches || !latencies || poller < 0)
        err(1, "cannot begin");
    printf("%d games on %d sockets\n", games, 2 * games);
    seat(matches, &run, target, poller);
    rush(matches, &run, poller);

    run.latencies = latencies;
    double cpu_before = target_cpu_seconds(target);
    pace(matches, &run, poller, moves);
    double cores = (target_cpu_seconds(target) - cpu_before) / (seconds_now() - run.began_at);
    printf("  at %d moves a second, move to opponent: ", rate);
    print_latencies(latencies, moves);
    printf("\n  server: %.1f%% of a core, at most %.1f MB resident\n", 100 * cores,
           target_peak_megabytes(target));
    free(latencies);
    free(matches);
}
