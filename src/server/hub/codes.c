/* Looking up short codes. Only a wrong guess is held against a socket and its address. Once the
 * address has none left, its codes still lead to where others from that address are: so one pupil
 * cannot lock a class out, and a guesser learns of no stranger's game. */
#include "server/hub/desk.h"

enum { LEAST_ROOM_CODE = 100000000 };

static bool has_neighbour_in(const Desk *desk, GameId id, const Visitor *visitor) {
    const LiveGame *game = registry_find(&desk->registry, id);
    const LiveRoom *room = directory_find(&desk->directory, id);
    for (const Client *other = game ? LIST_FIRST(&game->members) : NULL; other;
         other = LIST_NEXT(other, members))
        if (other->visitor == visitor)
            return true;
    for (const Client *other = room ? LIST_FIRST(&room->attendees) : NULL; other;
         other = LIST_NEXT(other, attendance.others))
        if (other->visitor == visitor)
            return true;
    return false;
}

static void on_found(const Job *job) {
    PendingRequest *pending = job->owner;
    Client *client = pending->client;
    GameId id = job->record.id;
    Reply reply =
        pending->request.code >= LEAST_ROOM_CODE ? (Reply){.room = id} : (Reply){.game = id};
    if (job->outcome == STORE_FAILED)
        reply = (Reply){.refusal = REFUSED_UNAVAILABLE};
    else if (bucket_is_empty(&client->visitor->guesses) &&
             !has_neighbour_in(desk_of(job), id, client->visitor))
        reply = (Reply){.refusal = REFUSED_TOO_MANY_GUESSES};
    else if (job->outcome == STORE_MISSING)
        reply.refusal = REFUSED_UNKNOWN_CODE;
    if (reply.refusal == REFUSED_UNKNOWN_CODE)
        bucket_take(&client->visitor->guesses);
    else if (reply.refusal != REFUSED_TOO_MANY_GUESSES)
        bucket_add(&client->guesses, 1);
    pending_finish(pending, reply);
}

Refusal desk_find_code(Desk *desk, Client *client, const Request *request) {
    if (!bucket_take(&client->guesses))
        return REFUSED_TOO_MANY_GUESSES;
    Job *job = job_new(JOB_FIND, on_found, NULL);
    if (job)
        job->record.code = request->code;
    return desk_submit(desk, client, request, job);
}
