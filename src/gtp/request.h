/* One line of GTP, split into its parts. */
#pragma once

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
