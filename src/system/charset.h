/* Text from a named charset, by the system's own tables. */
#pragma once

#include "base/buffer.h"

typedef enum {
    CHARSET_DECODED,
    CHARSET_MALFORMED, /* some bytes mean nothing in it, and have been replaced */
    CHARSET_UNKNOWN,   /* nothing has been appended */
} CharsetResult;

/* Appends `bytes` as UTF-8. `charset` is a name such as "Shift_JIS" or "windows-1251". */
CharsetResult charset_decode(const char *charset, const void *bytes, size_t length, Buffer *text);
