/* The two courses, as data: chapters of lessons of steps, in which the learner is Black.
 *
 * A step holds a position and a task, never an answer: exercise.h judges moves on the board. Its
 * words are "<lesson>.<step>" and "<lesson>.<step>.done" in locales/<language>/lessons.json. */
#pragma once

#include "rules/point.h"

/* "The target" is the chain of the picture's first marked stone. */
typedef enum {
    STEP_READ,      /* only look */
    STEP_LIBERTIES, /* point out the target's liberties */
    STEP_TERRITORY, /* point out Black's territory */
    STEP_PLACE,     /* play a few stones anywhere */
    STEP_CAPTURE,   /* take the target at once */
    STEP_ATARI,     /* leave it one liberty */
    STEP_FORBIDDEN, /* try a move that the rules refuse */
    STEP_KO,        /* make a threat, then take back the stone of the opening */
    STEP_ESCAPE,    /* save the target */
    STEP_CHASE,     /* take it, however it runs */
    STEP_LIVE,      /* give it two eyes */
    STEP_KILL,      /* deny it two eyes */
    STEP_CONNECT,   /* join the marked stones */
    STEP_CUT,       /* keep them apart */
    STEP_OPEN,      /* begin a game near a corner or a side */
    STEP_CLOSE,     /* close the border */
    STEP_FINISH,    /* take the target, if there is one, and pass */
    STEP_CUTS,      /* point out Black's cutting points */
    STEP_TRIANGLES, /* point out the empty corners of his empty triangles */
    STEP_FORK,      /* take any marked stone by a double atari */
    STEP_GUARD,     /* make the marked point safe from a cut */
    STEP_MOUTH,     /* the same, without filling it */
    STEP_BREATHE,   /* give the target as many liberties as one move can */
    STEP_THREAT,    /* make a ko threat that outweighs the target, then take the ko back */
    STEP_PATTERN,   /* play a move that fits the step's Pattern */
    /* These are read out exactly, within the points that the picture puts in play. */
    STEP_TAKE,    /* capture the marked white stones, whoever wins a ko */
    STEP_DOOM,    /* leave them no way to two eyes */
    STEP_KO_KILL, /* bring about a ko for their life */
    STEP_SAVE,    /* keep the marked black stones on the board */
    STEP_ENDGAME, /* lose no point */
    STEP_KINDS,
} StepKind;

/* How a move lies to a stone. */
typedef enum {
    LINK_TOUCH = 1,
    LINK_DIAGONAL = 2,
    LINK_JUMP = 4, /* over one point */
    LINK_KNIGHT = 8,
    LINK_LONG_JUMP = 16, /* over two */
    LINK_LARGE_KNIGHT = 32,
} Link;

/* A kind of move, by its geometry. A field that is zero asks for nothing. */
typedef struct {
    unsigned links;      /* any of these Links to a marked stone */
    unsigned support;    /* and any of these to an unmarked black one */
    int lowest, highest; /* lines */
    bool in_corner;      /* within `highest` of two edges */
    int room;            /* no unmarked stone is this near, counting diagonal steps too */
} Pattern;

typedef struct {
    const char *name;
    StepKind kind;
    /* Rows of X (Black), O (White) and dots, each followed by a space. Lower-case x and o are
     * marked stones, and * is a marked empty point. For exact reading, + is an empty point in play,
     * and a chain beside a dot is taken to be safe. */
    const char *picture;
    const char *opening; /* a move of White's, such as "C7", that the learner sees first; or NULL */
    bool shows_liberties, shows_territory;
    bool may_pass;
    int turns; /* a fight stops after this many right moves; 0 for when White has no threat left */
    Pattern pattern;
} Step;

enum { MAX_STEPS = 4, MAX_LESSONS = 6 };

/* Progress is kept by a lesson's name, which must therefore never change. */
typedef struct {
    const char *name;
    Step steps[MAX_STEPS + 1]; /* ended by one without a name */
} Lesson;

typedef struct {
    const char *name;
    int course;                      /* 1 or 2 */
    Lesson lessons[MAX_LESSONS + 1]; /* ended likewise */
} Chapter;

/* The picture of an empty 9x9 board. */
extern const char EMPTY_BOARD[];

extern const Chapter RULES_CHAPTER, TACTICS_CHAPTER, ENDING_CHAPTER, TIPS_CHAPTER;
extern const Chapter TESUJI_CHAPTER, RACES_CHAPTER, LIFE_CHAPTER, SHAPE_CHAPTER, ENDGAME_CHAPTER,
    STRATEGY_CHAPTER;

/* In the order of teaching, and ended by NULL. */
extern const Chapter *const COURSE[];

/* NULL if there is no such lesson, or it has no such step. */
const Step *course_step(const char *lesson_name, int index);
