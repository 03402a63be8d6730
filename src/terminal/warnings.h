/* What the judge of the ending has to tell a person who is to move. */
#pragma once

#include "terminal/terminal.h"

/* Says so if the game is settled, or about to end. */
void warn_of_ending(Terminal *terminal);

/* Says what a pass would give up; false if that is nothing. */
bool warn_of_pass(Terminal *terminal);
