#include "system/system.h"

#include <windows.h>

#include "base/random.h"

double seconds_now(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

/* In tenths of a microsecond since 1601. */
static uint64_t file_time_now(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return (uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime;
}

int64_t wall_time(void) {
    static const int64_t MILLISECONDS_TO_1970 = 11644473600000;
    return (int64_t)(file_time_now() / 10000) - MILLISECONDS_TO_1970;
}

uint64_t fresh_seed(void) {
    return scramble(file_time_now()) ^ GetCurrentProcessId();
}
