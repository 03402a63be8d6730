#include "server/games/pending.h"

#include <stdlib.h>

#include "server/protocol/secret.h"

PendingRequest *pending_add(PendingQueue *queue, Client *client, const Request *request,
                            int64_t now) {
    PendingRequest *pending = malloc(sizeof *pending);
    if (!pending)
        return NULL;
    *pending = (PendingRequest){*request, client, now, .home = queue};
    client->pending_count++;
    TAILQ_INSERT_TAIL(queue, pending, queue);
    return pending;
}

void pending_finish(PendingRequest *pending, Reply reply) {
    TAILQ_REMOVE(pending->home, pending, queue);
    if (pending->holds_game && reply.refusal != NOT_REFUSED)
        bucket_add(&pending->client->visitor->games, 1);
    reply.id = pending->request.id;
    client_reply(pending->client, &reply);
    pending->client->pending_count--;
    client_release(pending->client);
    free(pending);
}

void pending_refuse(PendingRequest *pending, Refusal refusal) {
    pending_finish(pending, (Reply){.refusal = refusal});
}

void pending_refuse_all(PendingQueue *queue, Refusal refusal) {
    for (PendingRequest *pending = TAILQ_FIRST(queue), *next; pending; pending = next) {
        next = TAILQ_NEXT(pending, queue);
        pending_refuse(pending, refusal);
    }
}

void pending_check_all(PendingQueue *queue) {
    for (PendingRequest *pending = TAILQ_FIRST(queue); pending;
         pending = TAILQ_NEXT(pending, queue))
        pending->checked = true;
}

bool pending_hold_game(PendingRequest *pending) {
    pending->holds_game = pending->holds_game || bucket_take(&pending->client->visitor->games);
    return pending->holds_game;
}

static Judgement judge_seating(const Request *request, const Table *table, const Game *game,
                               Event event) {
    if (table_seat_of(table, request->seat.token_hash) != EMPTY)
        return (Judgement){NOT_REFUSED};
    bool creates = request->type == REQUEST_CREATE;
    if (creates && table->seating != TABLE_ABSENT)
        return (Judgement){REFUSED_SEAT_TAKEN};
    event.type = EVENT_JOIN;
    event.colour = creates ? request->colour : opponent(table->record.events[0].colour);
    Refusal refusal = table_allows(table, game, event, &(Verdict){0});
    return (Judgement){refusal, .is_new = refusal == NOT_REFUSED, .event = event};
}

static Judgement judge_action(const Request *request, const Table *table, const Game *game,
                              Event event) {
    event.type = request->action;
    event.colour = table_seat_of(table, request->seat.token_hash);
    if (event.colour == EMPTY)
        return (Judgement){REFUSED_NOT_A_PLAYER};
    event.value = event_has_point(request->action)
                      ? point_parse(game->board.size, request->point.text)
                      : request->phrase;
    return judge(table, game, event, request->seen);
}

Judgement pending_judge(const PendingRequest *pending, const Table *table, const Game *game) {
    const Request *request = &pending->request;
    Event event = {.at = pending->received_at, .request = request->id};
    if (table->seating == TABLE_ABSENT && request->type != REQUEST_CREATE)
        return (Judgement){REFUSED_UNKNOWN_GAME};
    if (request->type == REQUEST_CREATE || request->type == REQUEST_JOIN)
        return judge_seating(request, table, game, event);
    if (request->type == REQUEST_ACTION)
        return judge_action(request, table, game, event);
    return (Judgement){NOT_REFUSED};
}

bool pending_fill_job(const PendingRequest *pending, const Table *table, Event event, Job *job) {
    Record *record = &job->record;
    if (table->seating == TABLE_ABSENT) {
        record->code = secret_code(CODE_DIGITS);
        record->created_at = event.at;
        record->terms = pending->request.terms;
    }
    if (event.type == EVENT_JOIN)
        record->seats[event.colour] = pending->request.seat;
    return record_add(record, event) && (event.type != EVENT_ACCEPT_REMATCH ||
                                         table_write_rematch(table, event.at, &job->sequel));
}
