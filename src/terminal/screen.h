/* The game on the whole of a terminal's screen, with keys and mouse. */
#pragma once

#include "terminal/terminal.h"

/* False, having done nothing, where there is no terminal that can be drawn on. */
bool screen_run(Terminal *terminal, bool is_ascii);
