/* Limits on what one network address may do, so that nobody can crowd out the others. */
#pragma once

#include <sys/queue.h>

#include "server/limits/address.h"

/* A token bucket. */
typedef struct {
    double level, size, per_second, filled_at;
} Bucket;

Bucket bucket_full(double size, double per_second);

bool bucket_is_empty(Bucket *bucket);

/* False if it is empty. */
bool bucket_take(Bucket *bucket);

/* A negative amount may leave it in debt. */
void bucket_add(Bucket *bucket, double amount);

/* All who come from one IPv4 address, or from one IPv6 /64, which is one household's. */
typedef struct Visitor {
    Address address;
    int connections, sockets; /* while either is above 0, the visitor is kept */
    int max_connections, max_sockets;
    Bucket messages, games, guesses;
    double logged_at;
    SLIST_ENTRY(Visitor) all;
} Visitor;

/* Begins as zeros, apart from `players`. */
typedef struct {
    int players; /* how many may share an address: every limit is a multiple of this */
    void *tree;
    SLIST_HEAD(, Visitor) visitors;
} Guard;

/* NULL when memory runs out. */
Visitor *guard_visitor(Guard *guard, Address address);

/* Forgets the visitors who have left, and owe nothing. */
void guard_tidy(Guard *guard);
void guard_free(Guard *guard);

/* Logs that the visitor has met a limit, at most once a minute. */
void visitor_log(Visitor *visitor, const char *limit);
