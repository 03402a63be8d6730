/* Pairing visitors who wait for any opponent. They keep asking, so one who has gone is soon
 * forgotten. */
#include "rules/ruleset.h"
#include "server/hub/desk.h"
#include "server/protocol/secret.h"
#include "system/system.h"

enum { SIZE = 9, MAIN_SECONDS = 180, INCREMENT_SECONDS = 5 };

static void on_sought(const Job *job) {
    PendingRequest *pending = job->owner;
    if (job->outcome != STORE_DONE) {
        pending_refuse(pending, REFUSED_UNAVAILABLE);
        return;
    }
    if (job->matched == job->record.id) {
        pending->client->metrics->games++;
        bucket_add(&pending->client->visitor->games, -1);
    }
    pending_finish(pending, (Reply){.game = job->matched});
}

Refusal desk_seek(Desk *desk, Client *client, const Request *request) {
    bool seeks = request->type == REQUEST_SEEK;
    if (desk->settings.no_quick_play)
        return REFUSED_TURNED_OFF;
    if (seeks && bucket_is_empty(&client->visitor->games))
        return REFUSED_TOO_MANY_GAMES;
    Job *job = job_new(seeks ? JOB_SEEK : JOB_UNSEEK, on_sought, NULL);
    if (!job)
        return REFUSED_UNAVAILABLE;
    Rules rules = rules_preset(RULESET_NEFES, SIZE, 0);
    job->record.id = game_id_from_bits(secret_random());
    job->record.terms = (Terms){
        rules,
        {.kind = TIMING_FISCHER, .main_seconds = MAIN_SECONDS, .extra_seconds = INCREMENT_SECONDS},
        desk->settings.first_move_seconds};
    int64_t now = wall_time();
    if (!record_seat_both(&job->record, (Seat){0}, request->seat, now)) {
        job_free(job);
        return REFUSED_UNAVAILABLE;
    }
    for (int i = 0; i < job->record.count; i++) /* the wait for a first move is in play time */
        job->record.events[i].downtime = uptime_downtime(&desk->registry.uptime, now);
    return desk_submit(desk, client, request, job);
}
