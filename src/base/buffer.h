/* Growing text. A zeroed Buffer is empty. When memory runs out, `failed` is set and later
 * appends do nothing, so a writer checks once, at the end. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/format.h"

typedef struct {
    char *bytes; /* NUL-terminated once anything has been appended */
    size_t length, capacity;
    bool failed;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_append_text(Buffer *buffer, const char *text);
void buffer_append_char(Buffer *buffer, char c);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Never NULL. */
const char *buffer_text(const Buffer *buffer);

/* Empties the buffer and forgets a failure, keeping the memory. */
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);
