/* Play time: the time that game clocks go by. It is the wall clock less all downtime, so it stands
 * still while no server can take a move.
 *
 * The servers of one database share one Uptime, which each renews with a heartbeat. A killed server
 * leaves no word, so an outage is known by the gap before the next beat. Times are in milliseconds.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    HEARTBEAT_MS = 500,
    OUTAGE_MS = 1500,    /* a longer gap between beats is an outage */
    RECONNECT_MS = 2000, /* an outage counts for so much longer, while players find the server */
};

/* All zeros until the first beat. */
typedef struct {
    int64_t beat_at;
    int64_t resumed_at; /* when the last outage ended, or will end */
    int64_t downtime;   /* in all, until then */
} Uptime;

/* Whether only a new beat can tell if `now` is within an outage. */
bool uptime_is_stale(const Uptime *uptime, int64_t now);

/* What to take from `now` for the play time. While it is stale, an outage is assumed. */
int64_t uptime_downtime(const Uptime *uptime, int64_t now);

/* False, changing nothing, if there has only just been a beat. */
bool uptime_beat(Uptime *uptime, int64_t now);
