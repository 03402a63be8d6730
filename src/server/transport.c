#include "server/transport.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/http.h"

enum {
    MAX_DESCRIPTORS = 65536,
    MAX_HEADER_BYTES = 32768, /* other sites on the same host name may have left big cookies */
    ACCEPTS_AT_ONCE = 64,
};

struct Transport {
    const Listener *listener;
    const Site *site;
    uv_poll_t arrivals;
    struct lws_context *context;
    struct lws_vhost *host;
};

static int on_event(struct lws *connection, enum lws_callback_reasons reason, void *session,
                    void *in, size_t length) {
    (void)length;
    Transport *transport = lws_context_user(lws_get_context(connection));
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return http_answer(connection, session, transport->site, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return http_continue(connection, session);
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
    case LWS_CALLBACK_CLOSED_HTTP:
        if (session)
            http_forget(session);
        return 0;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        http_refuse(connection, HTTP_STATUS_BAD_REQUEST, "Only HTTP/1.1 is served.");
        return -1;
    default:
        return 0;
    }
}

static void on_arrivals(uv_poll_t *arrivals, int status, int events) {
    (void)status, (void)events;
    Transport *transport = arrivals->data;
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        Address peer;
        int descriptor = listener_accept(transport->listener, &peer);
        if (descriptor < 0)
            return;
        lws_adopt_socket_vhost(transport->host, descriptor);
    }
}

/* libwebsockets sizes its tables by this limit, so it must be neither small nor boundless. */
static void settle_descriptor_limit(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < MAX_DESCRIPTORS ? limit.rlim_max : MAX_DESCRIPTORS;
    setrlimit(RLIMIT_NOFILE, &limit);
}

static bool create_context(Transport *transport, uv_loop_t *loop) {
    static const struct lws_protocols PROTOCOLS[] = {
        {"nefes", on_event, sizeof(HttpExchange), .rx_buffer_size = 512, .tx_packet_size = 65536},
        {NULL},
    };
    void *loops[] = {loop};
    const struct lws_context_creation_info settings = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN |
                   LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME,
        .foreign_loops = loops,
        .pcontext = &transport->context,
        .user = transport,
        .max_http_header_data = MAX_HEADER_BYTES,
        .gid = -1,
        .uid = -1,
    };
    lws_set_log_level(0, NULL);
    transport->context = lws_create_context(&settings);
    transport->host = transport->context ? lws_create_vhost(transport->context, &settings) : NULL;
    return transport->host;
}

Transport *transport_start(uv_loop_t *loop, const Listener *listener, const Site *site,
                           Error *error) {
    settle_descriptor_limit();
    Transport *transport = calloc(1, sizeof *transport);
    if (!transport || !create_context(transport, loop)) {
        free(transport);
        error_set(error,
                  "cannot start libwebsockets on libuv; is libwebsockets-evlib-uv installed?");
        return NULL;
    }
    transport->listener = listener;
    transport->site = site;
    transport->arrivals.data = transport;
    uv_poll_init(loop, &transport->arrivals, listener->descriptor);
    uv_poll_start(&transport->arrivals, UV_READABLE, on_arrivals);
    return transport;
}

void transport_stop(Transport *transport) {
    uv_close((uv_handle_t *)&transport->arrivals, NULL);
    lws_context_destroy(transport->context);
}

void transport_free(Transport *transport) {
    /* On a loop of ours, libwebsockets frees its memory only at a second call. */
    if (transport->context)
        lws_context_destroy(transport->context);
    free(transport);
}
