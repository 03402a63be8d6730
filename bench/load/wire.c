/* WebSocket frames, unfragmented and masked with zeros, over a blocking socket. */
#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "load.h"

enum { TEXT = 0x81, PING = 0x89, PONG = 0x8A, MASKED = 0x80, LONG_LENGTH = 126 };

static void send_bytes(const Wire *wire, const void *bytes, size_t length) {
    if (send(wire->descriptor, bytes, length, MSG_NOSIGNAL) != (ssize_t)length)
        err(1, "cannot send");
}

static void send_frame(const Wire *wire, int kind, const char *payload, int length) {
    unsigned char frame[512] = {kind, MASKED | (length < LONG_LENGTH ? length : LONG_LENGTH)};
    int head = length < LONG_LENGTH ? 6 : 8;
    if (length >= LONG_LENGTH)
        frame[3] = length;
    memcpy(frame + head, payload, (size_t)length);
    send_bytes(wire, frame, head + length);
}

void wire_send(Wire *wire, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    send_frame(wire, TEXT, text, (int)strlen(text));
}

static void receive(Wire *wire) {
    ssize_t length =
        read(wire->descriptor, wire->bytes + wire->held, sizeof wire->bytes - 1 - wire->held);
    if (length <= 0)
        errx(1, "the server has closed a socket, or does not answer");
    wire->held += (int)length;
    wire->bytes[wire->held] = '\0';
}

static void consume(Wire *wire, int length) {
    wire->held -= length;
    memmove(wire->bytes, wire->bytes + length, (size_t)wire->held);
}

void wire_open(Wire *wire, Target target) {
    static const char HANDSHAKE[] =
        "GET /ws/1 HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    struct sockaddr_in server = {AF_INET, htons(target.port), {htonl(INADDR_LOOPBACK)}};
    *wire = (Wire){socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    if (wire->descriptor < 0 ||
        connect(wire->descriptor, (struct sockaddr *)&server, sizeof server) != 0)
        err(1, "cannot connect");
    setsockopt(wire->descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(wire->descriptor, SOL_SOCKET, SO_RCVTIMEO, &(struct timeval){30},
               sizeof(struct timeval));
    send_bytes(wire, HANDSHAKE, sizeof HANDSHAKE - 1);
    const char *end;
    while (!(end = strstr(wire->bytes, "\r\n\r\n")))
        receive(wire);
    consume(wire, (int)(end + 4 - wire->bytes));
}

void wire_read(Wire *wire, void (*take)(void *context, const char *message), void *context) {
    const unsigned char *frame = (const unsigned char *)wire->bytes;
    receive(wire);
    while (wire->held >= 2) {
        int head = frame[1] == LONG_LENGTH ? 4 : 2;
        int length = frame[1] == LONG_LENGTH ? frame[2] << 8 | frame[3] : frame[1];
        if (wire->held < head + length)
            return;
        char message[sizeof wire->bytes];
        memcpy(message, frame + head, (size_t)length);
        message[length] = '\0';
        if (frame[0] == PING)
            send_frame(wire, PONG, message, length);
        else if (frame[0] != TEXT || strstr(message, "\"refused\""))
            errx(1, "the server says: %s", message);
        else
            take(context, message);
        consume(wire, head + length);
    }
}

enum { MAX_REPLY = 4096 };

static void keep_ok(void *reply, const char *message) {
    if (strstr(message, "\"type\":\"ok\""))
        snprintf(reply, MAX_REPLY, "%s", message);
}

const char *wire_await_ok(Wire *wire) {
    static char reply[MAX_REPLY];
    for (*reply = '\0'; !*reply;)
        wire_read(wire, keep_ok, reply);
    return reply;
}
