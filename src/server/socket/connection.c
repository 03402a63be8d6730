#include "server/socket/connection.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "server/socket/raw.h"

#define SOCKET_PATH "/ws/"

static int refuse(struct lws *handle, int status, const char *why) {
    http_refuse(handle, status, why);
    return -1;
}

static bool refuses_long_headers(Connection *connection, struct lws *handle) {
    int descriptor = lws_get_socket_fd(handle);
    uint64_t before = connection->bytes_read;
    connection->bytes_read = raw_bytes_read(descriptor);
    if (connection->bytes_read <= before + MAX_HEADER_BYTES)
        return false;
    raw_refuse(descriptor, "431 Request Header Fields Too Large",
               "The headers exceed 32 kB. Delete this site's cookies.");
    return true;
}

static int confirm_upgrade(const Site *site, struct lws *handle, char *protocol) {
    /* A server may ignore this offer. libwebsockets has no way to say so, but reads it again next.
     */
    if (text_equals_ignoring_case(protocol, "h2c")) {
        *protocol = '\0';
        return 0;
    }
    if (!text_equals_ignoring_case(protocol, "websocket"))
        return refuse(handle, HTTP_STATUS_BAD_REQUEST, "Only HTTP/1.1 and WebSocket are served.");
    if (strncmp(http_header(handle, WSI_TOKEN_GET_URI).text, SOCKET_PATH, strlen(SOCKET_PATH)) != 0)
        return refuse(handle, HTTP_STATUS_NOT_FOUND, "There is no such socket.");
    if (!site->hub)
        return refuse(handle, HTTP_STATUS_SERVICE_UNAVAILABLE, "Online play is off.");
    if (!site_allows_origin(site, http_header(handle, WSI_TOKEN_ORIGIN).text,
                            http_header(handle, WSI_TOKEN_HOST).text))
        return refuse(handle, HTTP_STATUS_FORBIDDEN,
                      "This page is not the server's own. Behind a proxy, set --public-url.");
    return 0;
}

/* The header is read whole, or a client could hide the proxy's word by padding its own. */
static Address client_address(const Connection *connection, struct lws *handle) {
    char forwarded_for[MAX_HEADER_BYTES];
    if (lws_hdr_copy(handle, forwarded_for, sizeof forwarded_for, WSI_TOKEN_X_FORWARDED_FOR) <= 0)
        return connection->peer;
    return site_client_address(connection->site, connection->peer, forwarded_for);
}

static int open_socket(Connection *connection, struct lws *handle) {
    Site *site = connection->site;
    int version = 0;
    text_to_int(http_header(handle, WSI_TOKEN_GET_URI).text + strlen(SOCKET_PATH), &version);
    Visitor *visitor = guard_visitor(&site->guard, client_address(connection, handle));
    return visitor ? websocket_open(&connection->socket, handle, site, visitor, version) : -1;
}

static void end_connection(Connection *connection, struct lws *handle) {
    lws_set_opaque_user_data(handle, NULL);
    websocket_closed(&connection->socket);
    http_forget(&connection->http);
    connection->visitor->connections--;
    connection->site->metrics.connections--;
    LIST_REMOVE(connection, all);
    free(connection);
}

int connection_event(struct lws *handle, enum lws_callback_reasons reason, void *session, void *in,
                     size_t length) {
    (void)session;
    Connection *connection = handle ? lws_get_opaque_user_data(handle) : NULL;
    if (!connection)
        return 0;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        connection->site->metrics.http_requests++;
        return refuses_long_headers(connection, handle)
                   ? -1
                   : http_answer(handle, &connection->http, connection->site, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return http_continue(handle, &connection->http);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return refuses_long_headers(connection, handle)
                   ? -1
                   : confirm_upgrade(connection->site, handle, in);
    case LWS_CALLBACK_ESTABLISHED:
        return open_socket(connection, handle);
    case LWS_CALLBACK_RECEIVE:
        return connection->socket.client ? websocket_receive(&connection->socket, in, length) : -1;
    case LWS_CALLBACK_RECEIVE_PONG:
        websocket_heard(&connection->socket);
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return websocket_write(&connection->socket);
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE: /* which needs no echo if it answers ours */
        return connection->socket.close_code;
    case LWS_CALLBACK_CLOSED:
        websocket_closed(&connection->socket);
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        end_connection(connection, handle);
        return 0;
    default:
        return 0;
    }
}
