#include "formats/lines.h"

#include <string.h>

#include "base/text.h"

enum { LONGEST_NUMBER = 31 };

static bool is_blank(char c) {
    return (unsigned char)c <= ' ';
}

static Span take(Span *rest, size_t length) {
    Span taken = {rest->at, length};
    if (length > 0)
        rest->at += length, rest->length -= length;
    return taken;
}

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_trimmed(Span span) {
    while (span.length > 0 && is_blank(span.at[0]))
        take(&span, 1);
    while (span.length > 0 && is_blank(span.at[span.length - 1]))
        span.length--;
    return span;
}

bool span_is(Span span, const char *text) {
    return span_drop_prefix(&span, text) && span.length == 0;
}

ptrdiff_t span_find(Span span, const char *text) {
    size_t length = strlen(text);
    for (size_t start = 0; start + length <= span.length; start++) {
        size_t same = 0;
        while (same < length && ascii_lower(span.at[start + same]) == ascii_lower(text[same]))
            same++;
        if (same == length)
            return (ptrdiff_t)start;
    }
    return -1;
}

bool span_drop_prefix(Span *span, const char *text) {
    size_t length = strlen(text);
    if (span->length < length || (length > 0 && memcmp(span->at, text, length) != 0))
        return false;
    take(span, length);
    return true;
}

bool span_drop_suffix(Span *span, const char *text) {
    size_t length = strlen(text);
    if (span->length < length || memcmp(span->at + span->length - length, text, length) != 0)
        return false;
    span->length -= length;
    return true;
}

Span span_take_field(Span *rest, char divider) {
    size_t length = 0;
    while (length < rest->length && rest->at[length] != divider)
        length++;
    Span field = take(rest, length);
    take(rest, rest->length > 0);
    return span_trimmed(field);
}

Span span_take_word(Span *rest) {
    *rest = span_trimmed(*rest);
    size_t length = 0;
    while (length < rest->length && !is_blank(rest->at[length]))
        length++;
    return take(rest, length);
}

static bool copy_number(Span span, char *text) {
    span = span_trimmed(span);
    if (span.length == 0 || span.length > LONGEST_NUMBER)
        return false;
    memcpy(text, span.at, span.length);
    text[span.length] = '\0';
    return true;
}

bool span_to_int(Span span, int *value) {
    char text[LONGEST_NUMBER + 1];
    return copy_number(span, text) && text_to_int(text, value);
}

bool span_to_number(Span span, double *value) {
    char text[LONGEST_NUMBER + 1];
    return copy_number(span, text) && text_to_number(text, value);
}

Lines lines_of(const char *text, size_t length) {
    Lines lines = {.rest = {text, length}};
    span_drop_prefix(&lines.rest, "\xEF\xBB\xBF");
    return lines;
}

bool lines_next(Lines *lines) {
    Span *rest = &lines->rest;
    bool has_more = rest->length > 0;
    size_t length = 0;
    while (length < rest->length && rest->at[length] != '\n' && rest->at[length] != '\r')
        length++;
    lines->previous = lines->line;
    lines->line = span_trimmed(take(rest, length));
    lines->number += has_more;
    span_drop_prefix(rest, "\r");
    span_drop_prefix(rest, "\n");
    return has_more;
}

Span lines_ahead(Lines lines, int count) {
    while (count-- > 0)
        lines_next(&lines);
    return lines.line;
}
