#include "server/socket/transport.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/socket/connection.h"
#include "server/socket/raw.h"
#include "system/system.h"

enum {
    MAX_DESCRIPTORS = 65536,
    SPARE_DESCRIPTORS = 64,
    ACCEPTS_AT_ONCE = 64,
    WATCH_MS = 500,
    TIDY_WATCHES = 60000 / WATCH_MS,
};

struct Transport {
    const Listener *listener;
    Site *site;
    uv_poll_t arrivals;
    uv_timer_t watch;
    int64_t watches;
    struct lws_context *context;
    struct lws_vhost *host;
    struct lws_token_limits header_limits;
    int max_connections;
    LIST_HEAD(, Connection) connections;
};

static void turn_away(Transport *transport, int descriptor) {
    transport->site->metrics.connections_refused++;
    raw_refuse(descriptor, "429 Too Many Requests\r\nretry-after: 10", "Too many connections.");
    close(descriptor);
}

static bool has_room_for(const Transport *transport, Address peer, Visitor *visitor) {
    const Site *site = transport->site;
    if (site->metrics.connections >= transport->max_connections)
        visitor_log(visitor, "the server is full, and refuses a connection");
    else if (visitor->connections >= visitor->max_connections && !site_trusts(site, peer))
        visitor_log(visitor, "too-many-connections");
    else
        return true;
    return false;
}

static void adopt(Transport *transport, int descriptor, Address peer) {
    Site *site = transport->site;
    Visitor *visitor = guard_visitor(&site->guard, peer);
    Connection *connection =
        visitor && has_room_for(transport, peer, visitor) ? malloc(sizeof *connection) : NULL;
    if (!connection) {
        turn_away(transport, descriptor);
        return;
    }
    struct lws *handle = lws_adopt_socket_vhost(transport->host, descriptor);
    if (!handle) { /* and the descriptor is closed */
        free(connection);
        return;
    }
    *connection = (Connection){site, peer, visitor};
    visitor->connections++;
    site->metrics.connections++;
    LIST_INSERT_HEAD(&transport->connections, connection, all);
    lws_set_opaque_user_data(handle, connection);
}

static void on_arrivals(uv_poll_t *arrivals, int status, int events) {
    (void)status, (void)events;
    Transport *transport = arrivals->data;
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        Address peer;
        int descriptor = listener_accept(transport->listener, &peer);
        if (descriptor < 0)
            return;
        adopt(transport, descriptor, peer);
    }
}

static void on_watch(uv_timer_t *watch) {
    Transport *transport = watch->data;
    double now = seconds_now();
    for (Connection *each = LIST_FIRST(&transport->connections); each; each = LIST_NEXT(each, all))
        if (each->socket.client)
            websocket_watch(&each->socket, now);
    if (++transport->watches % TIDY_WATCHES == 0)
        guard_tidy(&transport->site->guard);
}

/* libwebsockets sizes its tables by this limit, so it must be neither small nor boundless. */
static int settle_descriptor_limit(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < MAX_DESCRIPTORS ? limit.rlim_max : MAX_DESCRIPTORS;
    setrlimit(RLIMIT_NOFILE, &limit);
    return (int)limit.rlim_cur;
}

static bool create_context(Transport *transport, uv_loop_t *loop) {
    static const struct lws_protocols PROTOCOLS[] = {
        {"nefes", connection_event, .rx_buffer_size = 512, .tx_packet_size = 65536},
        {NULL},
    };
    /* Its own pings keep a timer a socket in a sorted list, which is slow with thousands. */
    static const lws_retry_bo_t NO_PINGS = {0};
    /* It hangs up in silence when its buffer is full. So that we can answer instead, the buffer is
     * larger than our limit, and the excess of any one header that it knows is skipped. */
    for (int i = 0; i < WSI_TOKEN_COUNT; i++)
        transport->header_limits.token_limit[i] = MAX_HEADER_BYTES;
    void *loops[] = {loop};
    const struct lws_context_creation_info settings = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN |
                   LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME,
        .foreign_loops = loops,
        .pcontext = &transport->context,
        .max_http_header_data2 = 4 * MAX_HEADER_BYTES,
        .token_limits = &transport->header_limits,
        .retry_and_idle_policy = &NO_PINGS,
        .gid = -1,
        .uid = -1,
    };
    lws_set_log_level(0, NULL);
    transport->context = lws_create_context(&settings);
    transport->host = transport->context ? lws_create_vhost(transport->context, &settings) : NULL;
    return transport->host;
}

Transport *transport_start(uv_loop_t *loop, const Listener *listener, Site *site, Error *error) {
    int descriptors = settle_descriptor_limit();
    Transport *transport = calloc(1, sizeof *transport);
    if (!transport || !create_context(transport, loop)) {
        free(transport);
        error_set(error,
                  "cannot start libwebsockets on libuv; is libwebsockets-evlib-uv installed?");
        return NULL;
    }
    transport->listener = listener;
    transport->site = site;
    transport->max_connections = descriptors - SPARE_DESCRIPTORS;
    transport->arrivals.data = transport->watch.data = transport;
    uv_poll_init(loop, &transport->arrivals, listener->descriptor);
    uv_poll_start(&transport->arrivals, UV_READABLE, on_arrivals);
    uv_timer_init(loop, &transport->watch);
    uv_timer_start(&transport->watch, on_watch, WATCH_MS, WATCH_MS);
    return transport;
}

void transport_stop(Transport *transport) {
    uv_close((uv_handle_t *)&transport->arrivals, NULL);
    uv_close((uv_handle_t *)&transport->watch, NULL);
    lws_context_destroy(transport->context);
}

void transport_free(Transport *transport) {
    /* On a loop of ours, libwebsockets frees its memory only at a second call. */
    if (transport->context)
        lws_context_destroy(transport->context);
    free(transport);
}
