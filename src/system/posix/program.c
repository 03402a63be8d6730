#include "system/program.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <wctype.h>

static volatile sig_atomic_t interrupt;

void program_start(void) {
    /* POSIX promises all of it. */
}

bool locale_prepare(void) {
    bool is_installed = setlocale(LC_CTYPE, "");
    if (strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    /* A locale that is not installed here, as often over SSH, still tells of the terminal. */
    if (!is_installed || strcmp(setlocale(LC_CTYPE, NULL), "C") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    return !is_installed;
}

uint32_t character_lower(uint32_t character) {
    return (uint32_t)towlower((wint_t)character);
}

static void note_interrupt(int number) {
    interrupt = number;
}

const volatile sig_atomic_t *interrupts_catch(void) {
    struct sigaction action = {.sa_handler = note_interrupt};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    return &interrupt;
}
