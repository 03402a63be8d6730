/* The shipped network and one player, shared by a group of tests. */
#pragma once

#include "player/player.h"
#include "support/drawn.h"
#include "support/test.h"

extern Evaluator *evaluator;
extern Search *search;
extern Player *player;
extern Game game;

int fixture_open(void **state);
int fixture_close(void **state);

void start_empty(int size);

/* The name of the move that the side to move would play. */
const char *choice(Strength strength);
