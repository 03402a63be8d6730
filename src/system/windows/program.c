#include "system/program.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

#include "system/windows/platform.h"

/* The C runtime then expands *.sgf, which a Windows shell leaves to the program. */
int _dowildcard = -1;

static volatile sig_atomic_t interrupt;
static UINT console_code_page;

/* The console outlives us. */
static void restore_console(void) {
    fflush(stdout);
    SetConsoleOutputCP(console_code_page);
}

void program_start(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, a character would reach the console a byte at a time. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    char language[LOCALE_NAME_MAX_LENGTH];
    if (!getenv("LANG") && GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME,
                                          language, sizeof language))
        _putenv_s("LANG", language);
}

bool locale_prepare(void) {
    return true;
}

uint32_t character_lower(uint32_t character) {
    WCHAR unit = (WCHAR)character;
    return unit == character && CharLowerBuffW(&unit, 1) ? unit : character;
}

static BOOL WINAPI note_interrupt(DWORD event) {
    interrupt = event == CTRL_C_EVENT ? SIGINT : SIGTERM;
    return TRUE;
}

const volatile sig_atomic_t *interrupts_catch(void) {
    SetConsoleCtrlHandler(note_interrupt, TRUE);
    return &interrupt;
}

bool interrupt_is_caught(void) {
    return interrupt != 0;
}

Error last_cause(void) {
    Error cause;
    DWORD code = GetLastError();
    DWORD length = FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  code, 0, cause.text, sizeof cause.text, NULL);
    while (length > 0 && strchr(". \r\n", cause.text[length - 1]))
        cause.text[--length] = '\0';
    if (length == 0)
        error_set(&cause, "error %lu", code);
    return cause;
}
