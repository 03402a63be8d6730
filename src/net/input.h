/* A position as the network sees it. Play and training both build their inputs here. */
#pragma once

#include <stdint.h>

#include "rules/game.h"

typedef enum {
    PLANE_ON_BOARD,
    PLANE_OWN,
    PLANE_OPPONENT,
    PLANE_ONE_LIBERTY,
    PLANE_TWO_LIBERTIES,
    PLANE_THREE_LIBERTIES,
    PLANE_FORBIDDEN, /* by ko or superko */
    PLANE_LAST_MOVE,
    PLANE_MOVE_BEFORE,
    PLANE_AFTER_PASS,
} Plane;

typedef struct {
    int size;
    float komi;                  /* for the side to move: negative for Black */
    uint16_t planes[MAX_POINTS]; /* bit i is Plane i */
} NetInput;

/* What the stones alone do not tell. */
typedef struct {
    Colour to_move;
    Point last_move, move_before; /* a point, PASS or NO_POINT */
    float komi;                   /* all that White adds, handicap compensation included */
} Situation;

/* If `to_move` also made the last move, the recent moves count as unknown. */
Situation situation_in_game(const Game *game, Colour to_move);

/* Leaves PLANE_FORBIDDEN clear: only the caller knows the history. */
void net_input_from_board(NetInput *input, const Board *board, const Situation *situation);

/* Sets every plane. `to_move` need not be the side whose turn it is. */
void net_input_from_game(NetInput *input, const Game *game, Colour to_move);
