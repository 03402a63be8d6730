/* A WebSocket over libwebsockets: whole messages in, and a bounded queue out. */
#pragma once

#include <libwebsockets.h>

#include "server/http/site.h"

typedef struct Outgoing Outgoing;

/* Begins as zeros. */
typedef struct {
    struct lws *connection;
    Site *site;
    Client *client; /* NULL unless it is open */
    Buffer incoming;
    STAILQ_HEAD(, Outgoing) outgoing;
    size_t queued_bytes;
    int close_code; /* once set, nothing more is read or queued */
    double heard_at;
    bool pinged, owes_ping, owes_close;
} WebSocket;

/* These three return what the callback of libwebsockets must: non-zero closes the connection. */
int websocket_open(WebSocket *socket, struct lws *connection, Site *site, Visitor *visitor,
                   int version);
int websocket_receive(WebSocket *socket, const char *piece, size_t length);
int websocket_write(WebSocket *socket);

void websocket_heard(WebSocket *socket);

/* Pings a socket that has been silent for the site's `ping_seconds`, and drops it after as long
 * again. */
void websocket_watch(WebSocket *socket, double now);

/* Harmless on one that never opened. */
void websocket_closed(WebSocket *socket);
