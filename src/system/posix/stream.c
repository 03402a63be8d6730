#include "system/stream.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <unistd.h>

#include "system/system.h"

bool stream_wait(int descriptor, double deadline) {
    double milliseconds = ceil(1000 * fmax(0, deadline - seconds_now()));
    struct pollfd source = {descriptor, POLLIN};
    return poll(&source, 1, milliseconds < 2e9 ? (int)milliseconds : -1) > 0;
}

size_t stream_read(int descriptor, char *block, size_t size, bool *has_ended) {
    ssize_t length = read(descriptor, block, size);
    *has_ended = length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR);
    return length > 0 ? (size_t)length : 0;
}

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool stream_has_lost_reader(FILE *output) {
    struct pollfd sink = {fileno(output), POLLOUT};
    return poll(&sink, 1, 0) > 0 && (sink.revents & (POLLERR | POLLHUP));
}
