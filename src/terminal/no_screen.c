/* Takes the place of screen.c where there is no curses: the game is played in lines. */
#include "terminal/screen.h"

bool screen_run(Sitting *sitting, bool is_ascii) {
    (void)sitting, (void)is_ascii;
    return false;
}
