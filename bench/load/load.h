/* The load benchmark. It starts a server of its own on loopback, and is lean, so as to leave it
 * the processor. Any fault ends the program with a message. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* The server under test. */
typedef struct {
    pid_t pid;
    int port;
} Target;

Target target_start(const char *program, const char *database);
void target_stop(Target target);
double target_cpu_seconds(Target target);
double target_peak_megabytes(Target target);

/* Just enough of a WebSocket client. */
typedef struct {
    int descriptor;
    int held;
    char bytes[10240];
} Wire;

void wire_open(Wire *wire, Target target);
void wire_send(Wire *wire, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Reads once, waiting if need be, and passes on each whole message. */
void wire_read(Wire *wire, void (*take)(void *context, const char *message), void *context);

/* The text of the next `ok`, which holds until the next call. */
const char *wire_await_ok(Wire *wire);

/* Sorts `seconds`, and prints their median, 99th percentile and maximum in milliseconds. */
void print_latencies(double *seconds, int count);

/* The games are shared out evenly among `rooms`, which may be 0. */
void measure_play(Target target, int games, int rooms, int rate, int seconds);

/* Fills the empty `database` with finished games, and times opening them. Returns the median. */
double measure_opening(const char *program, const char *database, int games);
