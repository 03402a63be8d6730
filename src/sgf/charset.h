/* Which charset a record's bytes are in. The host converts them to UTF-8, and must do so before
 * parsing: in Shift-JIS the second byte of a character can be a backslash or a bracket. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *label;      /* for a browser's TextDecoder */
    const char *iconv_name; /* the same charset for iconv */
} SgfCharset;

/* Goes by a byte-order mark, then by whether the text is UTF-8 (editors convert a file and leave
 * its CA), then by CA, and last by which charset makes the bytes most likely. */
SgfCharset sgf_charset(const void *bytes, size_t length);
