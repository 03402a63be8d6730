/* The course for newcomers, as data: chapters of lessons of steps, in which the learner is Black.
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
    STEP_KINDS,
} StepKind;

typedef struct {
    const char *name;
    StepKind kind;
    /* Rows of X (Black), O (White) and dots, each followed by a space. Lower-case x and o are
     * marked stones, and * is a marked empty point. */
    const char *picture;
    const char *opening; /* a move of White's, such as "C7", that the learner sees first; or NULL */
    bool shows_liberties, shows_territory;
} Step;

enum { MAX_STEPS = 4, MAX_LESSONS = 6 };

/* Progress is kept by a lesson's name, which must therefore never change. */
typedef struct {
    const char *name;
    Step steps[MAX_STEPS + 1]; /* ended by one without a name */
} Lesson;

typedef struct {
    const char *name;
    Lesson lessons[MAX_LESSONS + 1]; /* ended likewise */
} Chapter;

/* The picture of an empty 9x9 board. */
extern const char EMPTY_BOARD[];

extern const Chapter RULES_CHAPTER, TACTICS_CHAPTER, ENDING_CHAPTER, TIPS_CHAPTER;

/* In the order of teaching, and ended by NULL. */
extern const Chapter *const COURSE[];

/* NULL if there is no such lesson, or it has no such step. */
const Step *course_step(const char *lesson_name, int index);
