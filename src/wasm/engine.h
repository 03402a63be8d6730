/* What the worker's jobs think with. */
#pragma once

#include "player/player.h"
#include "wasm/calls.h"

struct PageEngine {
    Net *net;
    Evaluator *evaluator;
    Search *search;
    Player *player; /* uses `search` */
};
