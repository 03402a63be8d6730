/* Chasing a chain that is short of liberties, on the whole board: ladders, nets and snapbacks.
 *
 * A capture is a proof: every defence is tried. An escape means that no chase of the given length
 * works. The chain has escaped once it has more liberties than the attacker can take in time. */
#pragma once

#include "rules/board.h"

enum { MAX_CHASE = 96 };

typedef struct {
    int length;
    Point moves[MAX_CHASE]; /* the sides alternate; the last move captures */
} ChaseLine;

typedef enum { FATE_UNKNOWN, FATE_CAPTURED, FATE_SURVIVES } Fate;

typedef struct {
    Point target; /* a stone of the chain */
    Colour to_move;
    Point ko;               /* what the side to move may not retake at once; or NO_POINT */
    int quiet_moves;        /* attacking moves that need not be atari: 0 a ladder, 1 a net */
    bool attacker_wins_kos; /* otherwise the defender does: the winner may retake at once */
    int nodes;              /* the fate is unknown after this many positions */
} Chase;

/* `line`, if not NULL, gets the capture against the longest resistance; else it is empty. */
Fate chase_read(const Board *board, const Chase *chase, ChaseLine *line);

/* Whether ataris alone capture the chain of `stone`, whoever wins a ko. `to_move` is either side.
 */
bool ladder_catches(const Board *board, Point stone, Colour to_move, ChaseLine *line);

/* After a move on `point` that took `captured` stones: where it may not be retaken, or NO_POINT. */
Point ko_after(const Board *board, Point point, int captured);
