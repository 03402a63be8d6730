#include "server/socket/websocket.h"

#include <stdlib.h>
#include <string.h>

#include "server/protocol/request.h"
#include "system/system.h"

enum {
    MAX_QUEUED_BYTES = 256 << 10,
    KERNEL_QUEUE_BYTES =
        64 << 10, /* left to itself, the kernel keeps megabytes for a slow reader */
    CLOSING_SECONDS = 5,
    CLOSE_DROPPED = 1006,
};

struct Outgoing {
    STAILQ_ENTRY(Outgoing) queue;
    size_t length;
    unsigned char space[]; /* LWS_PRE bytes for the frame's header, then the message */
};

/* libwebsockets then finds the connection broken, and closes it in its own time. */
static void drop(WebSocket *socket) {
    socket->site->metrics.sockets_dropped++;
    socket->close_code = CLOSE_DROPPED;
    int descriptor = lws_get_socket_fd(socket->connection);
    setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    shutdown(descriptor, SHUT_RDWR);
}

static void send_message(void *context, const Buffer *message) {
    WebSocket *socket = context;
    if (socket->close_code)
        return;
    bool fits = !message->failed && socket->queued_bytes + message->length <= MAX_QUEUED_BYTES;
    Outgoing *outgoing = fits ? malloc(sizeof *outgoing + LWS_PRE + message->length) : NULL;
    if (!outgoing) {
        drop(socket);
        return;
    }
    outgoing->length = message->length;
    memcpy(outgoing->space + LWS_PRE, message->bytes, message->length);
    STAILQ_INSERT_TAIL(&socket->outgoing, outgoing, queue);
    socket->queued_bytes += message->length;
    lws_callback_on_writable(socket->connection);
}

/* After what is queued has gone. */
static void close_politely(void *context, int code) {
    WebSocket *socket = context;
    if (socket->close_code)
        return;
    socket->close_code = code;
    socket->owes_close = true;
    lws_set_timeout(socket->connection, PENDING_TIMEOUT_CLOSE_SEND, CLOSING_SECONDS);
    lws_callback_on_writable(socket->connection);
}

int websocket_open(WebSocket *socket, struct lws *connection, Site *site, Visitor *visitor,
                   int version) {
    *socket = (WebSocket){connection, site, .heard_at = seconds_now()};
    STAILQ_INIT(&socket->outgoing);
    setsockopt(lws_get_socket_fd(connection), SOL_SOCKET, SO_SNDBUF, &(int){KERNEL_QUEUE_BYTES},
               sizeof(int));
    socket->client =
        hub_admit(site->hub, (Line){socket, send_message, close_politely}, visitor, version);
    return socket->client ? 0 : -1;
}

void websocket_heard(WebSocket *socket) {
    socket->heard_at = seconds_now();
    socket->pinged = false;
}

int websocket_receive(WebSocket *socket, const char *piece, size_t length) {
    if (lws_frame_is_binary(socket->connection))
        close_politely(socket, CLOSE_BINARY);
    else if (socket->incoming.length + length > MAX_MESSAGE_BYTES)
        close_politely(socket, CLOSE_TOO_BIG);
    if (socket->close_code)
        return 0;
    if (length > 0)
        buffer_append(&socket->incoming, piece, length);
    if (socket->incoming.failed)
        return -1;
    if (lws_is_final_fragment(socket->connection)) {
        websocket_heard(socket);
        hub_receive(socket->site->hub, socket->client, buffer_text(&socket->incoming),
                    socket->incoming.length);
        buffer_free(&socket->incoming);
    }
    return 0;
}

/* Debian's libwebsockets, on libuv, hangs up before its own close frame has gone. */
static bool write_close(WebSocket *socket) {
    unsigned char space[LWS_PRE + 4];
    const unsigned char frame[] = {0x88, 2, socket->close_code >> 8, socket->close_code & 0xFF};
    memcpy(space + LWS_PRE, frame, sizeof frame);
    socket->owes_close = false;
    return lws_write(socket->connection, space + LWS_PRE, sizeof frame, LWS_WRITE_HTTP) >= 0;
}

static bool write_next(WebSocket *socket) {
    if (socket->owes_ping) {
        unsigned char space[LWS_PRE + 1] = {0}; /* an empty pong would not be reported */
        socket->owes_ping = false;
        return lws_write(socket->connection, space + LWS_PRE, 1, LWS_WRITE_PING) >= 0;
    }
    Outgoing *outgoing = STAILQ_FIRST(&socket->outgoing);
    if (!outgoing)
        return write_close(socket);
    STAILQ_REMOVE_HEAD(&socket->outgoing, queue);
    socket->queued_bytes -= outgoing->length;
    bool written = lws_write(socket->connection, outgoing->space + LWS_PRE, outgoing->length,
                             LWS_WRITE_TEXT) >= 0;
    free(outgoing);
    return written;
}

static bool has_more(const WebSocket *socket) {
    return socket->owes_ping || socket->owes_close || !STAILQ_EMPTY(&socket->outgoing);
}

int websocket_write(WebSocket *socket) {
    if (socket->close_code == CLOSE_DROPPED)
        return -1;
    while (has_more(socket)) {
        if (!write_next(socket))
            return -1;
        if (has_more(socket) && lws_send_pipe_choked(socket->connection)) {
            lws_callback_on_writable(socket->connection);
            return 0;
        }
    }
    return 0;
}

void websocket_watch(WebSocket *socket, double now) {
    if (socket->close_code || now - socket->heard_at < socket->site->ping_seconds)
        return;
    if (!socket->pinged) {
        socket->pinged = socket->owes_ping = true;
        socket->heard_at = now; /* the wait for the answer begins now */
        lws_callback_on_writable(socket->connection);
    } else {
        drop(socket);
    }
}

void websocket_closed(WebSocket *socket) {
    if (socket->client)
        hub_dismiss(socket->client);
    for (Outgoing *outgoing = STAILQ_FIRST(&socket->outgoing), *next; outgoing; outgoing = next) {
        next = STAILQ_NEXT(outgoing, queue);
        free(outgoing);
    }
    buffer_free(&socket->incoming);
    *socket = (WebSocket){0};
}
