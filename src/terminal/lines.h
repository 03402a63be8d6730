/* The game as plain lines in and out, for pipes and screen readers: nothing is redrawn, and the
 * board is shown only on request. */
#pragma once

#include "terminal/terminal.h"

void lines_run(Terminal *terminal);
