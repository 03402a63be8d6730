#include "system/stream.h"

#include <io.h>
#include <math.h>

#include "system/system.h"
#include "system/windows/platform.h"

/* These need windows.h before them. */
#include <mmsystem.h>
#include <winternl.h>

enum { MOST_CONSOLE_UNITS = 1024, MOST_BYTES_A_UNIT = 3, CONTROL_Z = 0x1A, PIPE_CLOSING = 4 };

static HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor);
}

static bool is_console(HANDLE handle) {
    return GetConsoleMode(handle, &(DWORD){0});
}

/* The console gives nothing before Enter. */
static bool console_has_line(HANDLE console) {
    INPUT_RECORD events[MOST_CONSOLE_UNITS];
    DWORD count = 0;
    PeekConsoleInputW(console, events, MOST_CONSOLE_UNITS, &count);
    for (DWORD i = 0; i < count; i++)
        if (events[i].EventType == KEY_EVENT && events[i].Event.KeyEvent.bKeyDown &&
            events[i].Event.KeyEvent.uChar.UnicodeChar == '\r')
            return true;
    return count == MOST_CONSOLE_UNITS;
}

/* Peeking fails for a file and at a pipe's end, where reading does not block either. */
static bool is_ready(HANDLE source) {
    DWORD waiting;
    if (is_console(source))
        return console_has_line(source);
    return !PeekNamedPipe(source, NULL, 0, NULL, &waiting, NULL) || waiting > 0;
}

/* Windows cannot wait on an anonymous pipe with a time limit, so this looks every millisecond. */
bool stream_wait(int descriptor, double deadline) {
    if (deadline == INFINITY)
        return true; /* reading will wait */
    while (!is_ready(handle_of(descriptor))) {
        if (interrupt_is_caught() || seconds_now() >= deadline)
            return false;
        timeBeginPeriod(1);
        Sleep(1);
        timeEndPeriod(1);
    }
    return true;
}

/* As bytes, older consoles give nothing beyond ASCII. */
static size_t read_console(HANDLE console, char *block, size_t size, bool *has_ended) {
    WCHAR units[MOST_CONSOLE_UNITS];
    DWORD count = 0, room = (DWORD)fmin(MOST_CONSOLE_UNITS, size / MOST_BYTES_A_UNIT);
    *has_ended =
        !ReadConsoleW(console, units, room, &count, NULL) || count == 0 || units[0] == CONTROL_Z;
    return *has_ended ? 0 : WideCharToMultiByte(CP_UTF8, 0, units, count, block, size, NULL, NULL);
}

size_t stream_read(int descriptor, char *block, size_t size, bool *has_ended) {
    HANDLE source = handle_of(descriptor);
    if (is_console(source))
        return read_console(source, block, size, has_ended);
    DWORD length = 0;
    *has_ended = !ReadFile(source, block, (DWORD)size, &length, NULL) || length == 0;
    return length;
}

/* _isatty would take NUL for one. */
bool stream_is_terminal(FILE *stream) {
    return is_console(handle_of(_fileno(stream)));
}

/* Writing no bytes would tell too, but a reader that is still there could take it for the end. */
bool stream_has_lost_reader(FILE *output) {
    IO_STATUS_BLOCK status;
    FILE_PIPE_LOCAL_INFORMATION pipe;
    return NtQueryInformationFile(handle_of(_fileno(output)), &status, &pipe, sizeof pipe,
                                  FilePipeLocalInformation) == 0 &&
           pipe.NamedPipeState == PIPE_CLOSING;
}
