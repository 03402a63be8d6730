/* How long to think, given a game clock. */
#pragma once

#include "rules/game.h"

typedef enum {
    TIME_UNSTATED, /* until the controller sends settings or the time left */
    TIME_UNLIMITED,
    TIME_ABSOLUTE,
    TIME_CANADIAN, /* then `count` stones in each period */
    TIME_BYOYOMI,  /* then `count` periods, each for one move */
} TimeKind;

typedef struct {
    TimeKind kind;
    int count;
    double main, period;
} TimeControl;

/* As GTP's time_left has it. */
typedef struct {
    double seconds;
    int count; /* stones or periods; 0 in main time */
} TimeLeft;

/* The seconds that a move may take in all, leaving room for a network's delay; INFINITY without a
 * clock. `moves` is how many more the player expects to make. */
double time_for_move(const TimeControl *control, TimeLeft left, int moves);

/* However much the clock allows, unless more is asked for. */
enum { MOST_CLOCK_SECONDS = 15 };

typedef struct {
    double seconds; /* to search for; INFINITY without a clock */
    double most;    /* that a search may take without endangering the game */
} SearchTime;

/* `overrun` is how long deciding has lately gone on after the search's deadline. */
SearchTime time_for_search(const TimeControl *control, TimeLeft left, const Game *game,
                           double overrun);

/* Runs the clock ourselves, as some controllers never send time_left. */
TimeLeft time_after_move(const TimeControl *control, TimeLeft left, double spent);
