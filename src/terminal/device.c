#include "terminal/device.h"

#include <curses.h>
#include <term.h>

#include "system/stream.h"

bool device_has_screen(void) {
    int cause;
    if (!stream_is_terminal(stdin) || !stream_is_terminal(stdout) ||
        setupterm(NULL, fileno(stdout), &cause) != OK)
        return false;
    bool can = tigetstr("cup");
    del_curterm(cur_term);
    return can;
}
