#include "server/monitor/metrics.h"

#include <inttypes.h>
#include <time.h>
#include <uv.h>

static const double COMMIT_BOUNDS[COMMIT_BUCKETS] = {0.001, 0.0025, 0.005, 0.01, 0.025,
                                                     0.05,  0.1,    0.5,   2.5};

void metrics_note_commit(Metrics *metrics, double seconds) {
    metrics->commits++;
    metrics->commit_seconds += seconds;
    for (int i = 0; i < COMMIT_BUCKETS; i++)
        metrics->commits_within[i] += seconds <= COMMIT_BOUNDS[i];
}

static void describe(Buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_metric(Buffer *out, const char *name, const char *type, const char *help,
                         double value) {
    describe(out, name, type, help);
    buffer_printf(out, "%s %.15g\n", name, value);
}

static void write_commits(const Metrics *metrics, Buffer *out) {
    const char *name = "nefes_commit_seconds";
    describe(out, name, "histogram", "From handing an event to the database until it is safe.");
    for (int i = 0; i < COMMIT_BUCKETS; i++)
        buffer_printf(out, "%s_bucket{le=\"%g\"} %" PRId64 "\n", name, COMMIT_BOUNDS[i],
                      metrics->commits_within[i]);
    buffer_printf(out, "%s_bucket{le=\"+Inf\"} %" PRId64 "\n", name, metrics->commits);
    buffer_printf(out, "%s_sum %.6f\n%s_count %" PRId64 "\n", name, metrics->commit_seconds, name,
                  metrics->commits);
}

void metrics_write(const Metrics *metrics, Buffer *out) {
    write_metric(out, "nefes_connections", "gauge", "Open TCP connections.", metrics->connections);
    write_metric(out, "nefes_sockets", "gauge", "Open WebSockets.", metrics->sockets);
    write_metric(out, "nefes_games_open", "gauge", "Games held in memory.", metrics->games_open);
    write_metric(out, "nefes_rooms_open", "gauge", "Rooms held in memory.", metrics->rooms_open);
    write_metric(out, "nefes_database_up", "gauge", "1 if the database works.",
                 metrics->database_up);
    write_metric(out, "nefes_http_requests_total", "counter", "HTTP requests.",
                 metrics->http_requests);
    write_metric(out, "nefes_connections_refused_total", "counter", "Connections past a limit.",
                 metrics->connections_refused);
    write_metric(out, "nefes_sockets_dropped_total", "counter", "Silent sockets and slow readers.",
                 metrics->sockets_dropped);
    write_metric(out, "nefes_games_total", "counter", "Games created.", metrics->games);
    write_metric(out, "nefes_moves_total", "counter", "Moves committed.", metrics->moves);
    describe(out, "nefes_refusals_total", "counter", "Requests refused.");
    for (Refusal refusal = NOT_REFUSED + 1; refusal < REFUSALS; refusal++)
        buffer_printf(out, "nefes_refusals_total{reason=\"%s\"} %" PRId64 "\n",
                      refusal_name(refusal), metrics->refusals[refusal]);
    write_commits(metrics, out);

    size_t resident = 0;
    uv_resident_set_memory(&resident);
    write_metric(out, "process_resident_memory_bytes", "gauge", "Resident memory.", resident);
    write_metric(out, "process_cpu_seconds_total", "counter", "Processor time.",
                 (double)clock() / CLOCKS_PER_SEC);
}
