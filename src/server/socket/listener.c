#include "server/socket/listener.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} SocketAddress;

/* Leaves the cause of a failure in errno. */
static bool listen_at(Listener *listener, const struct addrinfo *place) {
    int descriptor = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        return false;
    const int on = 1;
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on); /* connections inherit it */
    SocketAddress bound = {0};
    socklen_t length = sizeof bound;
    if (bind(descriptor, place->ai_addr, place->ai_addrlen) != 0 ||
        listen(descriptor, SOMAXCONN) != 0 || getsockname(descriptor, &bound.any, &length) != 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
        return false;
    }
    in_port_t port = place->ai_family == AF_INET ? bound.ipv4.sin_port : bound.ipv6.sin6_port;
    *listener = (Listener){descriptor, address_of(&bound.any), ntohs(port)};
    return true;
}

/* Of a name with both kinds of address, such as localhost, every client tries the IPv4 one. */
static const struct addrinfo *preferred(const struct addrinfo *places) {
    for (const struct addrinfo *place = places; place; place = place->ai_next)
        if (place->ai_family == AF_INET)
            return place;
    return places;
}

bool listener_open(Listener *listener, const char *host, int port, Error *error) {
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *places;
    int status =
        getaddrinfo(host, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    if (status != 0)
        return error_set(error, "cannot find the host '%s': %s", host, gai_strerror(status));
    int cause = listen_at(listener, preferred(places)) ? 0 : errno;
    freeaddrinfo(places);
    if (cause == EADDRINUSE)
        return error_set(error,
                         "port %d on %s is already in use; stop the program that has it, "
                         "or choose another with --port (0 takes any free port)",
                         port, host);
    return cause == 0 ||
           error_set(error, "cannot listen on %s, port %d: %s", host, port, strerror(cause));
}

int listener_accept(const Listener *listener, Address *peer) {
    SocketAddress from = {0};
    socklen_t length = sizeof from;
    int descriptor =
        accept4(listener->descriptor, &from.any, &length, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (descriptor >= 0)
        *peer = address_of(&from.any);
    return descriptor;
}
