/* The game on the whole of a terminal's screen, with keys and mouse. */
#pragma once

#include "terminal/sitting.h"

/* False, having done nothing, where there is no terminal that can be drawn on. */
bool screen_run(Sitting *sitting, bool is_ascii);
