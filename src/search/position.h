/* A position some moves below a game's own, under the full rules. */
#pragma once

#include "net/input.h"

enum { MAX_DEPTH = 160 };

typedef struct {
    const Game *game;
    Board board;
    Situation situation;
    int passes; /* in a row; 2 ends the game */
    int depth;
    uint64_t hashes[MAX_DEPTH];
    bool ever_taken[MAX_POINTS]; /* a move elsewhere cannot repeat a position */
} Position;

void position_init(Position *position, const Game *game, Colour to_move);

/* A legal point, PASS, or NO_POINT, which gives up the turn without bringing the end nearer. */
void position_play(Position *position, Point point);

/* Fills the network's input, and marks the legal points. */
void position_describe(const Position *position, NetInput *input, bool *legal);

/* The area count as the board stands, for the side to move. */
float position_margin(const Position *position);

/* Whether this is Capture Go, and the side to move wins with its next stone. */
bool position_wins_by_capture(const Position *position);
