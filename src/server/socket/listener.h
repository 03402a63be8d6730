/* The listening socket. libwebsockets could make it, but would not say why it failed, would
 * share a taken port, and could not turn a connection away before reading from it. */
#pragma once

#include "base/error.h"
#include "server/limits/address.h"

typedef struct {
    int descriptor;
    Address address;
    int port;
} Listener;

/* Port 0 takes any free port. */
bool listener_open(Listener *listener, const char *host, int port, Error *error);

/* The descriptor of a waiting connection, or -1. */
int listener_accept(const Listener *listener, Address *peer);
