/* cmocka group fixtures that give every test an Engine, with the built-in network, as its state. */
#pragma once

#include "net/net.h"

int network_set_up(void **state);
int network_tear_down(void **state);
Evaluator *evaluator_in(void **state);
