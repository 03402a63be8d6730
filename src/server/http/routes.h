/* What each HTTP request is answered with, apart from how it travels. */
#pragma once

#include "server/http/site.h"
#include "server/page/page.h"

/* Absent headers are empty. */
typedef struct {
    bool reads; /* GET or HEAD */
    const char *path, *query, *host, *accept_encoding, *if_none_match;
} HttpRequest;

typedef struct {
    int status;
    const char *type, *caching;
    char tag[32]; /* the ETag, or empty */
    bool gzipped;
    const char *embedders; /* the origins that may frame or load it; NULL for none */
    Bytes body;            /* a file of the page, or the text of `made` */
    Buffer made;           /* the receiver frees it */
} HttpResponse;

HttpResponse route(const Site *site, const HttpRequest *request);

/* One line of plain text. */
HttpResponse route_text(int status, const char *line);
