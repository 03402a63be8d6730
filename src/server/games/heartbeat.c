#include "server/games/heartbeat.h"

#include <limits.h>

#include "server/games/presence.h"
#include "system/system.h"

Job *heartbeat_job(void (*done)(const Job *job), void *owner) {
    Job *job = job_new(JOB_BEAT, done, owner);
    if (job)
        job->beat_at = wall_time();
    return job;
}

void heartbeat_take(Registry *registry, const Job *job) {
    if (job->uptime.beat_at == 0)
        return;
    Uptime before = registry->uptime, after = job->uptime;
    registry->uptime = after;
    bool resumes = before.beat_at < after.resumed_at && after.resumed_at <= after.beat_at;
    if (after.downtime == before.downtime && !resumes)
        return;
    for (LiveGame *live = LIST_FIRST(&registry->games); live; live = LIST_NEXT(live, all))
        if (live->table.running != EMPTY || live->table.awaited != EMPTY)
            presence_broadcast(live, INT_MAX);
}
