#include "server/http/http.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { PIECE_BYTES = 32768, STALL_SECONDS = 60 };

#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "                \
    "style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; "                      \
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors %s"

static const char *const SAFETY_HEADERS[][2] = {
    {"x-content-type-options:", "nosniff"},
    {"referrer-policy:", "no-referrer"},
    {"permissions-policy:", "camera=(), geolocation=(), microphone=()"},
};

Header http_header(struct lws *connection, enum lws_token_indexes token) {
    Header header = {0};
    if (lws_hdr_copy(connection, header.text, sizeof header.text, token) < 0)
        return (Header){"?"};
    return header;
}

typedef struct {
    struct lws *connection;
    unsigned char *at, *end;
    bool failed;
} Head;

static void add_header(Head *head, const char *name, const char *value) {
    head->failed |= lws_add_http_header_by_name(head->connection, (const unsigned char *)name,
                                                (const unsigned char *)value, (int)strlen(value),
                                                &head->at, head->end) != 0;
}

static void add_safety_headers(Head *head, const char *embedders) {
    char policy[2400];
    snprintf(policy, sizeof policy, POLICY, embedders ? embedders : "'none'");
    add_header(head, "content-security-policy:", policy);
    add_header(head, "cross-origin-resource-policy:", embedders ? "cross-origin" : "same-origin");
    if (!embedders)
        add_header(head, "x-frame-options:", "DENY");
    for (int i = 0; i < COUNT_OF(SAFETY_HEADERS); i++)
        add_header(head, SAFETY_HEADERS[i][0], SAFETY_HEADERS[i][1]);
}

static bool send_head(struct lws *connection, const HttpResponse *response, bool last) {
    unsigned char space[LWS_PRE + 4096], *start = space + LWS_PRE;
    Head head = {connection, start, space + sizeof space};
    head.failed =
        lws_add_http_header_status(connection, response->status, &head.at, head.end) ||
        lws_add_http_header_content_length(connection, response->body.length, &head.at, head.end);
    add_header(&head, "content-type:", response->type);
    add_header(&head, "cache-control:", response->caching);
    if (*response->tag) {
        add_header(&head, "etag:", response->tag);
        add_header(&head, "vary:", "accept-encoding");
    }
    if (response->gzipped)
        add_header(&head, "content-encoding:", "gzip");
    if (response->status == HTTP_STATUS_METHOD_NOT_ALLOWED)
        add_header(&head, "allow:", "GET, HEAD");
    if (last)
        add_header(&head, "connection:", "close");
    add_safety_headers(&head, response->embedders);
    return !head.failed &&
           lws_finalize_write_http_header(connection, start, &head.at, head.end) == 0;
}

static bool send_piece(struct lws *connection, HttpExchange *exchange) {
    unsigned char space[LWS_PRE + PIECE_BYTES];
    Bytes body = exchange->response.body;
    size_t left = body.length - exchange->sent, length = left < PIECE_BYTES ? left : PIECE_BYTES;
    memcpy(space + LWS_PRE, body.bytes + exchange->sent, length);
    exchange->sent += length;
    return lws_write(connection, space + LWS_PRE, length,
                     length == left ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP) >= 0;
}

void http_forget(HttpExchange *exchange) {
    buffer_free(&exchange->response.made);
    *exchange = (HttpExchange){0};
}

static int finish(struct lws *connection, HttpExchange *exchange) {
    http_forget(exchange);
    return lws_http_transaction_completed(connection) ? -1 : 0;
}

static int await_room(struct lws *connection) {
    lws_set_timeout(connection, PENDING_TIMEOUT_HTTP_CONTENT, STALL_SECONDS);
    lws_callback_on_writable(connection);
    return 0;
}

static void send_last(struct lws *connection, HttpResponse response) {
    HttpExchange exchange = {response};
    if (send_head(connection, &response, true) && response.body.length > 0)
        send_piece(connection, &exchange);
    http_forget(&exchange);
}

void http_refuse(struct lws *connection, int status, const char *why) {
    send_last(connection, route_text(status, why));
}

int http_answer(struct lws *connection, HttpExchange *exchange, const Site *site,
                const char *path) {
    bool head_only = lws_hdr_total_length(connection, WSI_TOKEN_HEAD_URI) > 0;
    Header host = http_header(connection, WSI_TOKEN_HOST);
    Header encodings = http_header(connection, WSI_TOKEN_HTTP_ACCEPT_ENCODING);
    Header query = http_header(connection, WSI_TOKEN_HTTP_URI_ARGS);
    Header tags = http_header(connection, WSI_TOKEN_HTTP_IF_NONE_MATCH);
    HttpRequest request = {head_only || lws_hdr_total_length(connection, WSI_TOKEN_GET_URI) > 0,
                           path,
                           query.text,
                           host.text,
                           encodings.text,
                           tags.text};
    HttpResponse response = route(site, &request);
    if (!request.reads) { /* a body may follow, which nobody will read */
        send_last(connection, response);
        return -1;
    }
    http_forget(exchange);
    exchange->response = response;
    if (!send_head(connection, &response, false))
        return -1;
    if (head_only || response.status == HTTP_STATUS_NOT_MODIFIED || response.body.length == 0)
        return finish(connection, exchange);
    return await_room(connection);
}

int http_continue(struct lws *connection, HttpExchange *exchange) {
    if (exchange->sent == exchange->response.body.length)
        return 0;
    if (!send_piece(connection, exchange))
        return -1;
    return exchange->sent < exchange->response.body.length ? await_room(connection)
                                                           : finish(connection, exchange);
}
