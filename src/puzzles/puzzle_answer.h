/* Answering the learner. Every right move is accepted, and every wrong one refuted.
 *
 *     puzzle_start(&puzzle, &game);
 *     PuzzleAnswer answer = puzzle_answer(&puzzle, &game, move);
 *     on PUZZLE_RIGHT, play `move` and answer.line[0], and ask for the next move
 */
#pragma once

#include "puzzles/puzzle.h"

enum { MAX_PUZZLE_LINE = 48 };

typedef enum { PUZZLE_ILLEGAL, PUZZLE_WRONG, PUZZLE_RIGHT, PUZZLE_SOLVED } PuzzleResult;

typedef struct {
    PuzzleResult result;
    Vitality life;   /* of marked stones within walls, after a wrong move */
    int points_lost; /* by a wrong move in the endgame */
    /* Legal moves after the learner's, White's first; a side with no defence may PASS. Wrong: the
     * refutation. Right: the one reply. Solved: the rest, up to the capture, the second eye, the
     * link or the ko. */
    int line_length;
    Point line[MAX_PUZZLE_LINE];
} PuzzleAnswer;

/* Judges Black's move in `game`, which holds the right moves and replies so far. */
PuzzleAnswer puzzle_answer(const Puzzle *puzzle, const Game *game, Point move);

/* A right move in `game`, for a learner who gives up. */
Point puzzle_solution(const Puzzle *puzzle, const Game *game);

/* Whether `game` has not left the main line. */
bool puzzle_follows_line(const Puzzle *puzzle, const Game *game);

/* Whether `game` shows the task done. Escapes, seki and the endgame have no such sign. */
bool puzzle_is_played_out(const Puzzle *puzzle, const Game *game);

/* Whether the main line is right and can be played out, and every move that the learner could come
 * to play is proved won or lost. */
bool puzzle_is_sound(const Puzzle *puzzle);
