/* One TCP connection, from libwebsockets' events to HTTP or to a WebSocket. */
#pragma once

#include "server/http/http.h"
#include "server/socket/websocket.h"

typedef struct Connection {
    Site *site;
    Address peer;
    Visitor *visitor; /* whose connections it counts among */
    HttpExchange http;
    uint64_t bytes_read; /* by the time of the latest request */
    WebSocket socket;
    LIST_ENTRY(Connection) all;
} Connection;

/* The callback for libwebsockets, where each connection's opaque data is its Connection. It frees
 * that when the connection ends. */
int connection_event(struct lws *handle, enum lws_callback_reasons reason, void *session, void *in,
                     size_t length);
