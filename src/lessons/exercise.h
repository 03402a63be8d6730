/* One step of a lesson being played: every try is judged on the board, and White answers it. */
#pragma once

#include "lessons/course.h"
#include "rules/game.h"
#include "tactics/ladder.h"
#include "tactics/zone.h"

typedef struct {
    const Step *step;
    Game game;               /* the opening, then the right moves so far with White's answers */
    bool marked[MAX_POINTS]; /* by the picture */
    Point target;            /* or NO_POINT */
    Point rival;             /* in a capturing race, a stone of Black's chain; else NO_POINT */
    Zone zone;               /* for exact reading */
    bool found[MAX_POINTS];  /* what has been pointed out */
} Exercise;

typedef enum {
    ATTEMPT_REFUSED, /* no move or choice that can be made */
    ATTEMPT_WRONG,
    ATTEMPT_GOING, /* right, with more to do */
    ATTEMPT_SOLVED,
} AttemptResult;

/* What is said about a try: "remark.<name>" in locales/<language>/lessons.json. Where a comment
 * names points, they are marked, and `count` is their number. */
typedef enum {
    REMARK_NONE,
    REMARK_MORE_TO_FIND, /* `count` are left */
    REMARK_DIAGONAL,
    REMARK_TOO_FAR,
    REMARK_WHITE_TERRITORY,
    REMARK_NEUTRAL,
    REMARK_YOUR_TURN,
    REMARK_STILL_BREATHES, /* the target's liberties */
    REMARK_ESCAPED,        /* the same */
    REMARK_KEEP_GOING,     /* the same */
    REMARK_CAPTURED,
    REMARK_ALLOWED, /* the new stone's liberties */
    REMARK_KO_FILLED,
    REMARK_KO_ANSWERED,
    REMARK_EYES_LOST,
    REMARK_WHITE_LIVES, /* its eyes */
    REMARK_WHITE_CUTS,
    REMARK_WHITE_CONNECTS,
    REMARK_TOO_LOW, /* better points */
    REMARK_CENTRE,  /* the same */
    REMARK_BORDER_OPEN,
    REMARK_OWN_POINT,
    REMARK_INVADER_DIES,
    REMARK_PASSED_EARLY,
    REMARK_NOW_PASS,
    REMARK_NO_CUT,
    REMARK_NO_TRIANGLE,
    REMARK_ONE_ATARI,
    REMARK_FORK_LOST,
    REMARK_FORKED,
    REMARK_CUT_HOLDS,
    REMARK_CUT_TRIED, /* the cutting stone's liberties */
    REMARK_SOLID,
    REMARK_FEW_LIBERTIES, /* the target's liberties */
    REMARK_SMALL_THREAT,  /* `count` stones were threatened */
    REMARK_NO_THREAT,
    REMARK_UNLINKED,
    REMARK_UNSUPPORTED,
    REMARK_HIGHER,
    REMARK_LOWER,
    REMARK_NO_CORNER,
    REMARK_CROWDED,
    REMARK_RESISTS,
    REMARK_ONLY_KO,
    REMARK_WHITE_SAFE,
    REMARK_WHITE_JOINS,
    REMARK_RACE_LOST,
    REMARK_STONES_LOST,
    REMARK_POINTS_LOST, /* `count` of them */
    REMARK_POINTS_LEFT,
    REMARKS,
} Remark;

enum { MAX_ANSWER = MAX_CHASE + 1 };

typedef struct {
    AttemptResult result;
    Remark remark;
    int count;
    int line_length;
    Point line[MAX_ANSWER];  /* legal moves to show, the learner's first; none for pointing */
    bool marked[MAX_POINTS]; /* on the board after the line */
} Attempt;

void exercise_open(Exercise *exercise, const Step *step);

/* Whether the learner points at intersections, rather than playing on them. */
bool exercise_is_pointing(const Exercise *exercise);

/* Judges a point or PASS. A refused or wrong try leaves the exercise as it was. */
Attempt exercise_try(Exercise *exercise, Point point);

/* A right try, which may be PASS; NO_POINT if there is nothing to do. */
Point exercise_hint(const Exercise *exercise);

/* A stable word: "escaped", "ko_filled", ...; NULL for REMARK_NONE. */
const char *remark_name(Remark remark);
