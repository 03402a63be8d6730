#include "server/socket/raw.h"

#include <linux/tcp.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

enum { MOST_BYTES_DISCARDED = 1 << 20 };

uint64_t raw_bytes_read(int descriptor) {
    struct tcp_info info = {0};
    getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    int unread = 0;
    ioctl(descriptor, FIONREAD, &unread);
    return info.tcpi_bytes_received > (uint64_t)unread ? info.tcpi_bytes_received - (uint64_t)unread
                                                       : 0;
}

void raw_refuse(int descriptor, const char *status, const char *why) {
    char answer[512];
    snprintf(answer, sizeof answer,
             "HTTP/1.1 %s\r\ncontent-type: text/plain\r\ncontent-length: %zu\r\nconnection: "
             "close\r\n\r\n%s\n",
             status, strlen(why) + 1, why);
    send(descriptor, answer, strlen(answer), 0);
    /* To close with bytes unread would reset the connection, and lose the answer. */
    recv(descriptor, NULL, MOST_BYTES_DISCARDED, MSG_TRUNC);
}
