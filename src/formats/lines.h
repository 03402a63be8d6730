/* Text as lines and fields, without copying. The text may hold any bytes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *at;
    size_t length;
} Span; /* empty when zeroed */

Span span_of(const char *text);
Span span_trimmed(Span span);
bool span_is(Span span, const char *text);

/* Where `text` first stands in it, in any case; or -1. */
ptrdiff_t span_find(Span span, const char *text);

/* These drop `text` from the start or the end, if it is there. */
bool span_drop_prefix(Span *span, const char *text);
bool span_drop_suffix(Span *span, const char *text);

/* These remove the first field from `rest`, and return it trimmed. */
Span span_take_field(Span *rest, char divider);
Span span_take_word(Span *rest);

/* As text_to_int and text_to_number. */
bool span_to_int(Span span, int *value);
bool span_to_number(Span span, double *value);

/* A place in a text. Copy it to look ahead. */
typedef struct {
    Span rest;
    Span line, previous; /* trimmed */
    int number;          /* of `line`, from 1 */
} Lines;

/* Before the first line, and past a byte-order mark. */
Lines lines_of(const char *text, size_t length);

/* False, with an empty `line`, after the last. A line ends in LF, CRLF or CR. */
bool lines_next(Lines *lines);

/* The line that is `count` further on; empty if there is none. */
Span lines_ahead(Lines lines, int count);
