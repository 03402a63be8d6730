#include "online/uptime.h"

/* A beat from further in the future is no other machine's error: the wall clock was set back. */
enum { MAX_SKEW_MS = 60000 };

bool uptime_is_stale(const Uptime *uptime, int64_t now) {
    return now > uptime->beat_at + OUTAGE_MS || now < uptime->beat_at - MAX_SKEW_MS;
}

static int64_t play_time(const Uptime *uptime, int64_t now) {
    int64_t served_at = uptime_is_stale(uptime, now) ? uptime->beat_at : now;
    return (served_at > uptime->resumed_at ? served_at : uptime->resumed_at) - uptime->downtime;
}

int64_t uptime_downtime(const Uptime *uptime, int64_t now) {
    return now - play_time(uptime, now);
}

bool uptime_beat(Uptime *uptime, int64_t now) {
    if (uptime->beat_at != 0 && uptime_is_stale(uptime, now)) {
        uptime->downtime = uptime_downtime(uptime, now) + RECONNECT_MS;
        uptime->resumed_at = now + RECONNECT_MS;
    } else if (now < uptime->beat_at + HEARTBEAT_MS / 2) {
        return false;
    }
    uptime->beat_at = now;
    return true;
}
