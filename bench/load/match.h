/* The games of a run, and their players. */
#pragma once

#include "load.h"
#include "online/record.h"

typedef struct Match Match;

typedef struct {
    Wire wire;
    struct Run *run;
    Match *match; /* NULL for a wall */
    int number;   /* even for Black */
    int token;
} Player;

typedef struct Run {
    int in_flight, done;
    double *latencies; /* NULL during the rush */
    double began_at, rush_ends_at;
    int games, rate;
    int poller;
    int rooms, boards_shown;
    Player *walls; /* each is its room's host too */
    GameName *room_ids;
} Run;

struct Match {
    Player players[2];
    char game[GAME_ID_LENGTH + 1];
    int moves;     /* that have reached the opponent */
    int owed;      /* moves that are due and have not, counting the one in flight */
    int next_slot; /* the place of the one in flight in the timetable */
};

/* Reads whatever has come, waiting so long for the first. */
void pump(const Run *run, int wait_ms);

/* By invitations; or, if the run has rooms, by a round in each. */
void seat(Match *matches, Run *run, Target target);
