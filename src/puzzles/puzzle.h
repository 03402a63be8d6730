/* A puzzle on the 9x9 board, in which the learner is always Black. It holds its main line, but no
 * tree of answers: puzzle_answer.h reads each move out. */
#pragma once

#include "rules/game.h"
#include "tactics/zone.h"

enum { PUZZLE_SIZE = 9, PUZZLE_POINTS = PUZZLE_SIZE * PUZZLE_SIZE, MAX_MAIN_LINE = 9 };

/* What is asked about the marked stones. */
typedef enum {
    TASK_CAPTURE, /* White's */
    TASK_ESCAPE,  /* save Black's from capture */
    TASK_CONNECT, /* save Black's by joining them to their friends */
    TASK_CUT,     /* cut White's off from their friends, so that they die */
    TASK_LIVE,    /* give Black's two eyes */
    TASK_KILL,    /* keep White's from living */
    TASK_RACE,    /* capture White's before they capture Black's */
    TASK_SEKI,    /* save Black's, which cannot have two eyes */
    TASK_RESCUE,  /* get a ko for Black's, which cannot live outright */
    TASK_ATTACK,  /* get a ko against White's, which cannot be killed outright */
    TASK_ENDGAME, /* none are marked: take the most points */
    TASKS,
} Task;

/* The name of a solution. */
typedef enum {
    MOTIF_CAPTURE,
    MOTIF_LADDER,
    MOTIF_NET,
    MOTIF_ESCAPE,
    MOTIF_CONNECT,
    MOTIF_CUT,
    MOTIF_TWO_EYES,
    MOTIF_ONE_EYE,
    MOTIF_FALSE_EYE,
    MOTIF_STRAIGHT_THREE,
    MOTIF_BENT_THREE,
    MOTIF_PYRAMID_FOUR,
    MOTIF_BULKY_FIVE,
    MOTIF_CROSSED_FIVE,
    MOTIF_RABBITY_SIX,
    MOTIF_SNAPBACK,
    MOTIF_THROW_IN,
    MOTIF_SHORTAGE,
    MOTIF_RACE,
    MOTIF_SEKI,
    MOTIF_KO,
    MOTIF_ENDGAME,
    MOTIFS,
} Motif;

/* A set of motifs that a learner can ask for. */
typedef enum {
    THEME_CAPTURE,
    THEME_ESCAPE,
    THEME_LADDER, /* and net */
    THEME_CONNECT,
    THEME_LIVE,
    THEME_KILL,
    THEME_DEAD_SHAPE,
    THEME_SNAPBACK,
    THEME_THROW_IN,
    THEME_SHORTAGE,
    THEME_RACE,
    THEME_SEKI,
    THEME_KO,
    THEME_ENDGAME,
    THEMES,
} Theme;

/* As in "throw-in"; each is ended by NULL. */
extern const char *const TASK_NAMES[], *const MOTIF_NAMES[], *const THEME_NAMES[];

Theme motif_theme(Motif motif);

/* What becomes of walled-in stones, from the worst for their owner. */
typedef enum {
    VITALITY_UNKNOWN,
    VITALITY_DEAD,
    VITALITY_KO,
    VITALITY_SEKI,
    VITALITY_ALIVE
} Vitality;

typedef struct {
    char id[16]; /* never changes, and is never given to another position */
    Task task;
    Motif motif;
    int rating;
    Board board;
    Point target; /* one of the marked stones; NO_POINT in the endgame */
    Zone zone;    /* of no account for capture and escape, which use the whole board */
    int margin;   /* in the endgame: Black's lead within the zone after best play */
    int moves;    /* in the main line, which Black begins and ends */
    Point line[MAX_MAIN_LINE];
} Puzzle;

static inline bool puzzle_is_chase(const Puzzle *puzzle) {
    return puzzle->task == TASK_CAPTURE || puzzle->task == TASK_ESCAPE;
}

static inline bool puzzle_is_ko(const Puzzle *puzzle) {
    return puzzle->task == TASK_RESCUE || puzzle->task == TASK_ATTACK;
}

/* Whose the marked stones are; EMPTY in the endgame. */
static inline Colour puzzle_owner(const Puzzle *puzzle) {
    return puzzle->target == NO_POINT ? EMPTY : (Colour)puzzle->board.stone[puzzle->target];
}

/* Whether the reading covers the point. To the solver, a move anywhere else is a pass. */
static inline bool puzzle_covers(const Puzzle *puzzle, Point point) {
    return puzzle_is_chase(puzzle) || puzzle->zone.wall[point] == EMPTY;
}

void puzzle_start(const Puzzle *puzzle, Game *game);
