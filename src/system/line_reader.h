/* Lines from a file descriptor, for callers that cannot always wait for one. */
#pragma once

#include "base/buffer.h"
#include "system/stream.h"

enum { MAX_LINE_BYTES = 1 << 16 };

typedef struct {
    int descriptor;
    Buffer line; /* the last one read, without its newline */
    char block[4096];
    size_t start, end; /* the unread part of `block` */
    bool ended;
} LineReader; /* zero all but the descriptor */

typedef enum { LINE_READ, LINE_TOO_LONG, LINE_LATE, LINE_END } LineResult;

/* Waits until `deadline` (as seconds_now, or INFINITY), or for a caught interrupt: LINE_LATE, which
 * loses the line's beginning. Of a line that is too long, the beginning is kept. */
LineResult line_reader_next(LineReader *reader, double deadline);

/* Whether more has arrived, or the end. */
bool line_reader_is_ready(LineReader *reader);

void line_reader_free(LineReader *reader);
