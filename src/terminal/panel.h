/* The words beside the board: players, state, messages, the count and the buttons. */
#pragma once

#include "terminal/painting.h"

/* Returns the first row below it. */
int paint_panel(const Terminal *terminal, View *view);
