/* The coach at the board: a hint before a move, and a judgement after it. */
#pragma once

#include "coach/reason.h"
#include "player/player.h"

/* Enough visits for sound advice, and few enough for a phone. */
enum { COACH_VISITS = 96 };

/* What the coach thinks with; all of it stays the caller's. `player` uses `search`. */
typedef struct {
    Search *search;
    Player *player;
    Evaluator *evaluator;
    int visits;
} Coach;

typedef struct {
    Point move; /* or PASS */
    Reason reason;
} Hint;

typedef struct {
    Point played;
    float loss;  /* points, against the best move; 0 if it was the best */
    bool costly; /* worth offering to take back; the rest is filled in only then */
    Reason fault;
    Hint better; /* in the position before the move */
    int punishment_length;
    Point punishment[MAX_LINE]; /* legal moves after `played`, the opponent's first */
} Judgement;

/* For the side to move in a running game. */
Hint coach_hint(const Coach *coach, const Game *game);

/* Judges the last move of `game`, which must have one. Costs about twice the coach's visits. */
Judgement coach_judge(const Coach *coach, const Game *game);

/* Points are numbers, and a pass is -1: {"move": 40, "reason": {...}} */
void write_hint(JsonWriter *json, const char *key, int size, const Hint *hint);

/* {"played": 3, "loss": 9.5, "costly": true, "fault": {...}, "better": {...}, "punishment": [4]},
 * without the last three unless it is costly. */
void write_judgement(JsonWriter *json, const char *key, int size, const Judgement *judgement);
