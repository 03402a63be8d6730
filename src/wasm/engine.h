/* The network, search and player of the worker's instance. They are there whenever a job runs. */
#pragma once

#include "player/player.h"

Evaluator *engine_evaluator(void);
Search *engine_search(void);
Player *engine_player(void);
