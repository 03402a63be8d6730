/* The charsets that records come in, and which one a record says that it has. Nothing is guessed.
 * The host decodes the bytes, and must do so before parsing: in Shift_JIS, GBK and Big5 the second
 * byte of a character can be a backslash or a bracket. */
#pragma once

#include <stddef.h>

#include "sgf/problem.h"

typedef struct {
    const char *name;   /* the Encoding Standard's, which a browser's TextDecoder takes */
    const char *script; /* a stable word for what is written in it, such as "cyrillic" */
    /* For charset_decode: the Windows superset, which is what programs really wrote. Besides,
     * iconv's own Shift_JIS turns SGF's backslash into a yen sign. */
    const char *system_name;
    const char *aliases; /* in lower case without punctuation, each between spaces */
} SgfCharset;

/* Counting from 0; NULL after the last. */
const SgfCharset *sgf_charset_at(int index);

/* Whatever the name's case and punctuation; NULL if it is unknown. */
const SgfCharset *sgf_charset_named(const char *name);
const SgfCharset *sgf_charset_find(const char *name, size_t length);

/* The one that a byte-order mark names; or NULL. */
const SgfCharset *sgf_marked_charset(const void *bytes, size_t length);

typedef struct {
    const SgfCharset *charset;
    SgfFault fault; /* the warning to give if some bytes mean nothing in it */
} SgfEncoding;

/* `chosen` by the user unless that is NULL; or else as a byte-order mark says, or the first CA; or
 * else UTF-8. */
SgfEncoding sgf_encoding(const void *bytes, size_t length, const SgfCharset *chosen);
