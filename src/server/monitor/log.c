#include "server/monitor/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "base/utf8.h"

void log_line(const char *format, ...) {
    char text[1024], stamp[32];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    time_t now = time(NULL);
    struct tm utc;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    Buffer line = {0};
    utf8_append_printable(&line, text);
    fprintf(stderr, "%s %s\n", stamp, buffer_text(&line));
    buffer_free(&line);
}
