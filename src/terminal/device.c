#include "terminal/device.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

bool device_prepare_locale(void) {
    bool is_installed = setlocale(LC_CTYPE, "");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    /* A locale that is not installed here, as often over SSH, still tells of the terminal. */
    if (!is_installed || strcmp(setlocale(LC_CTYPE, NULL), "C") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    return !is_installed;
}

bool device_has_screen(void) {
    int cause;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        setupterm(NULL, STDOUT_FILENO, &cause) != OK)
        return false;
    bool can = tigetstr("cup");
    del_curterm(cur_term);
    return can;
}
