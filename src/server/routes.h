/* What each HTTP request is answered with, apart from how it travels. */
#pragma once

#include "server/page.h"

typedef struct {
    const char *public_url; /* or NULL */
    const char *lan_url;    /* or NULL */
} Site;

/* Absent headers are empty. */
typedef struct {
    bool reads; /* GET or HEAD */
    const char *path, *host, *accept_encoding, *if_none_match;
} HttpRequest;

typedef struct {
    int status;
    const char *type, *caching;
    char tag[32]; /* the ETag, or empty */
    bool gzipped;
    Bytes body;  /* a file of the page, or the text of `made` */
    Buffer made; /* the receiver frees it */
} HttpResponse;

HttpResponse route(const Site *site, const HttpRequest *request);

/* A refusal in plain text. */
HttpResponse route_refusal(int status, const char *why);
