/* Why a move is good, or why it was bad: a code and its facts, never a sentence.
 *
 * A reason is given only if it holds on the board, and the network agrees that the fate of its
 * stones or points hangs on the move. Its sentence is "reason.<name>" in
 * locales/<language>/reasons.json, which addresses the mover and may use {count} and {at}. */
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
    REASON_WIN_RACE,     /* both sides' stones are marked; `at` is the opponent's */
    REASON_GUARD_CUT,    /* `at` is the cutting point */
    REASON_THREATEN_CAPTURE,
    REASON_THREATEN_CUT,    /* `at` is the cutting point */
    REASON_THREATEN_RESCUE, /* of stones that are as good as lost */
    REASON_LINK,            /* two groups, more loosely than by connecting */
    REASON_JOIN,            /* chains of one weak group */
    REASON_SEPARATE,
    REASON_ATTACK,
    REASON_RUN,
    REASON_BASE,
    REASON_STRENGTHEN,
    /* From here on, the marks are the area meant. */
    REASON_SENTE, /* `at` is the follow-up */
    REASON_BLOCK, /* `at` is the stone blocked */
    REASON_PUSH,
    REASON_INVADE,
    REASON_CORNER,
    REASON_GUARD_CORNER,
    REASON_SIDE,
    REASON_GUARD_SIDE,
    REASON_CENTRE,
    REASON_EXPAND,  /* towards the centre */
    REASON_ENDGAME, /* the largest move left: `count` points */
    REASON_NEUTRAL,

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
    REASON_SELF_CAPTURE,     /* where the rules allow suicide */
    REASON_LOST_RACE,
    REASON_LEFT_CUT, /* `at` is the cutting point */
    REASON_LEFT_WEAK,
    REASON_LOST_STONES, /* that the better move would have kept alive */
    REASON_ALLOWS_ATARI,
    REASON_ALLOWS_THREAT,
    REASON_ALLOWS_LINK,
    REASON_ALLOWS_DEFENCE,
    REASON_ALLOWS_ENTRY, /* for these two, `at` is the opponent's move */
    REASON_ALLOWS_AREA,
    REASON_MISSED_THREAT,
    REASON_MISSED_ATARI,
    REASON_MISSED_CUT,
    REASON_MISSED_LINK,
    REASON_MISSED_KILL,
    REASON_MISSED_LIFE,
    REASON_MISSED_ATTACK,
    REASON_MISSED_BLOCK,
    REASON_MISSED_ENTRY, /* for these four, `at` is the better move */
    REASON_MISSED_CORNER,
    REASON_MISSED_SIDE,
    REASON_MISSED_AREA,
    REASON_HELPED_DEAD,
    REASON_CHASED_DEAD,
    REASON_TOO_LOW,
    REASON_KEY_POINT, /* `at` is where both sides want to play */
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

/* What a legal move of `colour` in the game's position is for. Costs 9 to 13 evaluations. */
Reason reason_for_move(Evaluator *evaluator, const Game *game, Colour colour, Point move);

/* The same for the move that a search prefers to all others, which may be called the largest. */
Reason reason_for_best_move(Evaluator *evaluator, const Game *game, Colour colour, Point move);

typedef struct {
    Point played, better;
    Point punishment; /* the opponent's best reply to `played`; or NO_POINT */
    float loss;       /* points */
} Mistake;

/* What is wrong with a move of `colour`; `game` stands before it. Costs up to 35 evaluations. */
Reason reason_for_mistake(Evaluator *evaluator, const Game *game, Colour colour,
                          const Mistake *mistake);

/* Whether it says more than a number of points. */
static inline bool reason_has_words(ReasonCode code) {
    return code != REASON_GAINS && code != REASON_GAINS_LITTLE && code != REASON_LOSES;
}

/* A stable word: "capture", "self_atari", ... */
const char *reason_name(ReasonCode code);

/* The reverse; REASON_CODES for an unknown word. */
ReasonCode reason_parse(const char *name);
