/* Puzzles on the 9x9 board, in which the learner is always Black. No answer tree is stored: each
 * move is judged by reading, so every right one is accepted and every wrong one refuted.
 *
 *     puzzle_start(&puzzle, &game);
 *     PuzzleAnswer answer = puzzle_answer(&puzzle, &game, move);
 *     on PUZZLE_RIGHT, play `move` and answer.line[0], and ask for the next move
 */
#pragma once

#include "rules/game.h"
#include "tactics/zone.h"

enum { PUZZLE_SIZE = 9, PUZZLE_GRADES = 3, MAX_PUZZLE_LINE = 15 };

/* What is asked about the marked stones. Connect and cut make one theme; the others, one each. */
typedef enum {
    TASK_CAPTURE, /* White's */
    TASK_ESCAPE,  /* save Black's from capture */
    TASK_CONNECT, /* save Black's by joining them to their friends */
    TASK_CUT,     /* cut White's off from their friends, so that they die */
    TASK_LIVE,    /* make Black's group live */
    TASK_KILL,    /* keep White's group from living */
    TASK_ENDGAME, /* none are marked: take the most points */
    TASKS,
} Task;

/* "capture", "escape", "connect", "cut", "live", "kill", "endgame"; ended by NULL. */
extern const char *const TASK_NAMES[];

typedef struct {
    char id[16]; /* never changes, and is never given to another position */
    Task task;
    int grade; /* from 1, the easiest, to PUZZLE_GRADES */
    int moves; /* the most that the learner is asked for */
    Board board;
    Point target; /* one of the marked stones; NO_POINT in the endgame */
    Zone zone;    /* of no account for capture and escape, which use the whole board */
    int margin;   /* in the endgame: Black's lead within the zone after best play */
} Puzzle;

/* The collection, by task and then from easy to hard. False if there is no such puzzle. */
int puzzle_count(void);
bool puzzle_at(int index, Puzzle *puzzle);
bool puzzle_find(const char *id, Puzzle *puzzle);

void puzzle_start(const Puzzle *puzzle, Game *game);

typedef enum { PUZZLE_ILLEGAL, PUZZLE_WRONG, PUZZLE_RIGHT, PUZZLE_SOLVED } PuzzleResult;

typedef struct {
    PuzzleResult result;
    int points_lost; /* by a wrong move in the endgame */
    /* Legal moves after the learner's, White's first; a side with no defence may PASS. Wrong: the
     * refutation. Right: the one reply. Solved: how a capture would end; or nothing. */
    int line_length;
    Point line[MAX_PUZZLE_LINE];
} PuzzleAnswer;

/* Judges Black's move in `game`, which holds the right moves and replies so far. */
PuzzleAnswer puzzle_answer(const Puzzle *puzzle, const Game *game, Point move);

/* A right move in `game`, for a learner who gives up. */
Point puzzle_solution(const Puzzle *puzzle, const Game *game);

/* Whether every move that the learner could come to play is proved won or lost. */
bool puzzle_is_sound(const Puzzle *puzzle);
