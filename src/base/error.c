#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...) {
    if (error) {
        Error made; /* apart, as an argument may be the old text */
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(made.text, sizeof made.text, format, arguments);
        va_end(arguments);
        *error = made;
    }
    return false;
}
