#include "server/limits/guard.h"

#include <math.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "server/monitor/log.h"
#include "system/system.h"

#define HOUR 3600.0

/* For each player that may share an address. A browser opens up to six connections for a page. */
enum {
    CONNECTIONS_EACH = 10,
    SOCKETS_EACH = 4,
    MESSAGES_EACH_AT_ONCE = 100,
    MESSAGES_EACH_A_SECOND = 10,
    GAMES_EACH_AN_HOUR = 6,
    GUESSES_EACH_AN_HOUR = 2,
};

Bucket bucket_full(double size, double per_second) {
    return (Bucket){size, size, per_second, seconds_now()};
}

static double refill(Bucket *bucket) {
    double now = seconds_now();
    bucket->level =
        fmin(bucket->size, bucket->level + (now - bucket->filled_at) * bucket->per_second);
    bucket->filled_at = now;
    return bucket->level;
}

bool bucket_is_empty(Bucket *bucket) {
    return refill(bucket) < 1;
}

bool bucket_take(Bucket *bucket) {
    if (bucket_is_empty(bucket))
        return false;
    bucket->level--;
    return true;
}

void bucket_add(Bucket *bucket, double amount) {
    bucket->level += amount;
}

/* A visitor begins with its address. */
static int compare_addresses(const void *a, const void *b) {
    return memcmp(a, b, sizeof(Address));
}

Visitor *guard_visitor(Guard *guard, Address address) {
    if (!IN6_IS_ADDR_V4MAPPED(&address))
        memset(&address.s6_addr[8], 0, 8);
    Visitor **known = tfind(&address, &guard->tree, compare_addresses);
    if (known)
        return *known;
    Visitor *visitor = malloc(sizeof *visitor);
    if (!visitor)
        return NULL;
    int players = guard->players;
    *visitor = (Visitor){
        .address = address,
        .max_connections = CONNECTIONS_EACH * players,
        .max_sockets = SOCKETS_EACH * players,
        .messages = bucket_full(MESSAGES_EACH_AT_ONCE * players, MESSAGES_EACH_A_SECOND * players),
        .games = bucket_full(GAMES_EACH_AN_HOUR * players, GAMES_EACH_AN_HOUR * players / HOUR),
        .guesses =
            bucket_full(GUESSES_EACH_AN_HOUR * players, GUESSES_EACH_AN_HOUR * players / HOUR),
        .logged_at = -INFINITY,
    };
    if (!tsearch(visitor, &guard->tree, compare_addresses)) {
        free(visitor);
        return NULL;
    }
    SLIST_INSERT_HEAD(&guard->visitors, visitor, all);
    return visitor;
}

static bool is_full(Bucket *bucket) {
    return refill(bucket) >= bucket->size;
}

void guard_tidy(Guard *guard) {
    for (Visitor **link = &SLIST_FIRST(&guard->visitors), *visitor; (visitor = *link);) {
        if (visitor->connections > 0 || visitor->sockets > 0 || !is_full(&visitor->messages) ||
            !is_full(&visitor->games) || !is_full(&visitor->guesses)) {
            link = &SLIST_NEXT(visitor, all);
            continue;
        }
        *link = SLIST_NEXT(visitor, all);
        tdelete(visitor, &guard->tree, compare_addresses);
        free(visitor);
    }
}

void guard_free(Guard *guard) {
    tdestroy(guard->tree, free);
    *guard = (Guard){0};
}

void visitor_log(Visitor *visitor, const char *limit) {
    if (seconds_now() < visitor->logged_at + 60)
        return;
    visitor->logged_at = seconds_now();
    log_line("limit: %s from %s", limit, address_name(visitor->address).text);
}
