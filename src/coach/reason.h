/* Why a move is good, or why it was bad: a code and its facts, never a sentence.
 *
 * A reason is given only if it holds on the board, and the network agrees that the fate of its
 * stones hangs on the move. Its sentence is "reason.<name>" in locales/<language>/reasons.json,
 * which addresses the mover and may use {count} and {at}. */
#pragma once

#include "net/net.h"

/* Unless a comment says otherwise, `count` is the number of marked stones. */
typedef enum {
    REASON_GAINS, /* nothing more can be said: `count` points */
    REASON_GAINS_LITTLE,
    REASON_PASS,
    REASON_CAPTURE,
    REASON_CAPTURE_DEAD,
    REASON_SURROUND_DEAD, /* takes a liberty of dead stones, which keep `liberties` */
    REASON_ATARI,
    REASON_DOUBLE_ATARI,
    REASON_LADDER,
    REASON_NET,
    REASON_TRAP, /* any other capture that can no longer be stopped */
    REASON_SAVE, /* from atari */
    REASON_SAVE_BY_CAPTURE,
    REASON_PROTECT, /* from a ladder or a net */
    REASON_CONNECT,
    REASON_CUT,
    REASON_MAKE_EYE,
    REASON_TWO_EYES,
    REASON_DESTROY_EYE,
    REASON_CLOSE_BORDER, /* `count` enclosed points are marked */

    REASON_LOSES, /* nothing more can be said: `count` points */
    REASON_SELF_ATARI,
    REASON_LEFT_IN_ATARI,
    REASON_RAN_IN_LADDER,
    REASON_RAN_IN_VAIN,
    REASON_FILLED_EYE,
    REASON_ALLOWS_CAPTURE,
    REASON_ALLOWS_LADDER,
    REASON_ALLOWS_DOUBLE_ATARI,
    REASON_ALLOWS_CUT,
    REASON_ALLOWS_KILL,
    REASON_ALLOWS_ESCAPE,
    REASON_ALLOWS_LIFE,
    REASON_MISSED_CAPTURE,
    REASON_LEFT_BORDER_OPEN, /* `count` points are marked */
    REASON_OWN_TERRITORY,    /* `count` points lost */
    REASON_PASSED_EARLY,     /* `count` points lost */
    REASON_CODES,
} ReasonCode;

typedef struct {
    ReasonCode code;
    Point at;      /* names the stones or the place; PASS for a pass */
    int count;     /* chooses the plural */
    int liberties; /* of the chain on `at`, where there is one */
    float points;  /* gained over playing elsewhere, or lost; an estimate */
    bool marked[MAX_POINTS];
} Reason;

/* What a legal move of `colour` in the game's position is for. Costs 8 evaluations. */
Reason reason_for_move(Evaluator *evaluator, const Game *game, Colour colour, Point move);

typedef struct {
    Point played, better;
    Point punishment; /* the opponent's best reply to `played`; or NO_POINT */
    float loss;       /* points */
} Mistake;

/* What is wrong with a move of `colour`; `game` stands before it. Costs up to 24 evaluations. */
Reason reason_for_mistake(Evaluator *evaluator, const Game *game, Colour colour,
                          const Mistake *mistake);

/* A stable word: "capture", "self_atari", ... */
const char *reason_name(ReasonCode code);
