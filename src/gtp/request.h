/* One line of GTP, split into its parts. */
#pragma once

#include "base/buffer.h"
#include "rules/point.h"

enum { MAX_ARGUMENTS = MAX_POINTS };

typedef struct {
    const char *id;   /* digits, or "" */
    const char *name; /* "" if there is only an id */
    int count;        /* may be more than MAX_ARGUMENTS, of which the rest are not kept */
    const char *arguments[MAX_ARGUMENTS];
} Request;

/* Cuts `line` up in place. False if it holds only spaces and a comment. */
bool gtp_request_parse(char *line, Request *request);

/* GTP has no quoting, so a text with spaces arrives as several arguments: joins the first `count`.
 */
const char *gtp_request_join(const Request *request, int count, Buffer *text);
