/* One game between two engines, judged by our rules and counted as the board stands. */
#pragma once

#include <signal.h>

#include "match/client.h"
#include "rules/game.h"

/* Each loses the game. */
typedef enum { FAULT_NONE, FAULT_CRASH, FAULT_HANG, FAULT_ILLEGAL, FAULT_REFUSAL, FAULTS } Fault;

typedef struct {
    Outcome outcome; /* a fault shows as the loser's resignation */
    Fault fault;
    Error detail; /* of the fault */
    bool reached_limit;
    int moves;
    int moves_asked[COLOURS];
    double seconds[COLOURS]; /* spent on those */
} Judgement;

/* Gives an engine an empty board under `rules`; on failure, its `trouble` says why. */
bool referee_prepare(Client *client, const Rules *rules);

/* Plays `game` out between two prepared engines, indexed by Colour, unless `stops` gets set. */
void referee_play(Game *game, Client *const *players, int move_limit,
                  const volatile sig_atomic_t *stops, Judgement *judgement);

/* "count", "resignation", "move-limit", or the fault's name. */
const char *judgement_reason(const Judgement *judgement);
const char *fault_name(Fault fault);

/* As in SGF: "B+3.5", "W+R", "B+F" for a fault, or "0". */
MarginName judgement_result(const Judgement *judgement);
