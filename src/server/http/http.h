/* HTTP over libwebsockets: reading a request's headers, and sending its response in pieces. */
#pragma once

#include <libwebsockets.h>

#include "server/http/routes.h"

/* Of all a request's headers: other sites on the same host name may have left big cookies. */
enum { MAX_HEADER_BYTES = 32768 };

typedef struct {
    HttpResponse response;
    size_t sent;
} HttpExchange;

typedef struct {
    char text[1024];
} Header;

/* Empty if it is absent, and "?" if it is too long. */
Header http_header(struct lws *connection, enum lws_token_indexes token);

/* These return what the callback of libwebsockets must: non-zero closes the connection. */
int http_answer(struct lws *connection, HttpExchange *exchange, const Site *site, const char *path);
int http_continue(struct lws *connection, HttpExchange *exchange);

/* Sends a whole refusal at once; the connection is to be closed after it. */
void http_refuse(struct lws *connection, int status, const char *why);

void http_forget(HttpExchange *exchange);
