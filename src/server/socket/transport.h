/* Accepts connections and hands them to libwebsockets, on a libuv loop. */
#pragma once

#include <uv.h>

#include "server/http/site.h"
#include "server/socket/listener.h"

typedef struct Transport Transport;

/* `listener` and `site` must outlive it. */
Transport *transport_start(uv_loop_t *loop, const Listener *listener, Site *site, Error *error);

/* Closes every connection. The loop must then run dry before transport_free. */
void transport_stop(Transport *transport);
void transport_free(Transport *transport);
