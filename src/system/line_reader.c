#include "system/line_reader.h"

#include "system/system.h"

/* False if nothing has come by the deadline. */
static bool fill(LineReader *reader, double deadline) {
    if (reader->start < reader->end || reader->ended)
        return true;
    if (!stream_wait(reader->descriptor, deadline))
        return false;
    reader->start = 0;
    reader->end =
        stream_read(reader->descriptor, reader->block, sizeof reader->block, &reader->ended);
    return true;
}

LineResult line_reader_next(LineReader *reader, double deadline) {
    buffer_clear(&reader->line);
    LineResult result = LINE_READ;
    while (!reader->ended) {
        if (!fill(reader, deadline))
            return LINE_LATE;
        while (reader->start < reader->end) {
            char c = reader->block[reader->start++];
            if (c == '\n')
                return result;
            if (reader->line.length == MAX_LINE_BYTES)
                result = LINE_TOO_LONG;
            else if (c != '\0')
                buffer_append_char(&reader->line, c);
        }
        if (!reader->ended && seconds_now() > deadline)
            return LINE_LATE;
    }
    return reader->line.length > 0 ? result : LINE_END;
}

bool line_reader_is_ready(LineReader *reader) {
    return fill(reader, 0);
}

void line_reader_free(LineReader *reader) {
    buffer_free(&reader->line);
}
