/* Takes the place of screen.c where there is no curses: the game is played in lines. */
#include "terminal/screen.h"

bool screen_run(Terminal *terminal, bool is_ascii) {
    (void)terminal, (void)is_ascii;
    return false;
}
