/* What the server counts, and its text for Prometheus. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "online/refusal.h"

enum { COMMIT_BUCKETS = 9 };

typedef struct {
    int64_t connections, sockets, games_open, rooms_open;
    int64_t http_requests, connections_refused, sockets_dropped, games, moves;
    int64_t refusals[REFUSALS];
    bool database_up;
    int64_t commits, commits_within[COMMIT_BUCKETS];
    double commit_seconds;
} Metrics;

void metrics_note_commit(Metrics *metrics, double seconds);
void metrics_write(const Metrics *metrics, Buffer *out);
