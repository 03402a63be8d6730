/* The coach at the board: a hint before a move, and a judgement after it. */
#pragma once

#include "coach/reason.h"
#include "search/search.h"

/* Enough visits for sound advice, and few enough for a phone. */
enum { COACH_VISITS = 96 };

/* What the coach thinks with; all of it stays the caller's. */
typedef struct {
    Search *search;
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

/* For the side to move in a running game that is not Capture Go. It is a pass exactly when
 * ending_read calls that safe, and never a move that coach_judge would call costly. */
Hint coach_hint(const Coach *coach, const Game *game);

/* The same for `colour`, whoever's turn it is. */
Hint coach_hint_as(const Coach *coach, const Game *game, Colour colour);

/* Judges the last move of `game`, which must have one. Costs about twice the coach's visits. */
Judgement coach_judge(const Coach *coach, const Game *game);

/* The same, but every move that loses `least_loss` points or more is costly. */
Judgement coach_judge_strictly(const Coach *coach, const Game *game, float least_loss);

/* Whether the last move was the only good one, and not an obvious one; `merit` then says why. There
 * is no praise for some moves after the move numbered `last_praised`, which is 0 for none. */
bool coach_praises(const Coach *coach, const Game *game, int last_praised, Reason *merit);
