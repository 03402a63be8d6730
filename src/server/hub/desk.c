#include "server/hub/desk.h"

#include "system/system.h"

Refusal desk_submit(Desk *desk, Client *client, const Request *request, Job *job) {
    if (!job)
        return REFUSED_UNAVAILABLE;
    job->owner = pending_add(&desk->requests, client, request, wall_time());
    if (!job->owner) {
        job_free(job);
        return REFUSED_UNAVAILABLE;
    }
    store_submit(desk->registry.store, job);
    return NOT_REFUSED;
}

Desk *desk_of(const Job *job) {
    return (Desk *)((char *)((PendingRequest *)job->owner)->home - offsetof(Desk, requests));
}
