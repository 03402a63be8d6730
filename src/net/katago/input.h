/* A position as KataGo's networks see it: its version 7 inputs, for the side to move. */
#pragma once

#include "net/katago/weights.h"
#include "net/reading.h"

enum { KATAGO_PLANE_ON_BOARD = 0, LADDER_MEMORIES = 512 };

typedef struct {
    uint32_t planes[MAX_POINTS]; /* bit i is plane i, but for KATAGO_PLANE_ON_BOARD */
    float globals[KATAGO_GLOBALS];
} KatagoInput;

/* A position's two earlier boards were mostly read a moment ago, as its parents. Starts zeroed. */
typedef struct {
    uint64_t keys[LADDER_MEMORIES];
    Ladders ladders[LADDER_MEMORIES];
} LadderMemory;

/* `komi` stands in for the position's own. */
void katago_encode(KatagoInput *input, const Position *position, float komi, LadderMemory *memory);
