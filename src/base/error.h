/* Why something failed, in a sentence for the person at the terminal. */
#pragma once

#include <stdbool.h>

#include "base/format.h"

typedef struct {
    char text[512];
} Error;

/* Always returns false, so that `return error_set(...)` fails a function. `error` may be NULL. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
