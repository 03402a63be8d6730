/* A position as our network sees it. Only the network and its training know these planes. */
#pragma once

#include <stdint.h>

#include "net/net.h"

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
    PLANE_KOMI, /* these two are no bits, but one number each, the same at every point */
    PLANE_SIZE,
    PLANE_LADDER_CAUGHT,
    PLANE_LADDER_START,
    PLANE_OWN_AREA,
    PLANE_OPPONENT_AREA,
} Plane;

typedef struct {
    int size;
    float komi;                  /* for the side to move: negative for Black */
    uint16_t planes[MAX_POINTS]; /* bit i is Plane i */
} NetInput;

void net_input_encode(NetInput *input, const Position *position);

/* Adds the ladders and the areas, for a network of MODEL_VERSION_TAUGHT. */
void net_input_add_reading(NetInput *input, const Position *position);

/* evaluator_run of our own network, for planes that need not come from any position. */
void evaluator_run_input(Evaluator *evaluator, const NetInput *input, int symmetry,
                         Evaluation *evaluation);
