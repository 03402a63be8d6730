#include "server/games/errand.h"

#include <stdlib.h>

#include "server/protocol/secret.h"

Errand *errand_add(ErrandQueue *queue, Client *client, const Request *request, int64_t now) {
    Errand *errand = malloc(sizeof *errand);
    if (!errand)
        return NULL;
    *errand = (Errand){*request, client, now, .home = queue};
    client->errands++;
    TAILQ_INSERT_TAIL(queue, errand, queue);
    return errand;
}

void errand_finish(Errand *errand, Reply reply) {
    TAILQ_REMOVE(errand->home, errand, queue);
    if (errand->holds_game && reply.refusal != NOT_REFUSED)
        bucket_add(&errand->client->visitor->games, 1);
    reply.id = errand->request.id;
    client_reply(errand->client, &reply);
    errand->client->errands--;
    client_release(errand->client);
    free(errand);
}

void errands_refuse(ErrandQueue *queue, Refusal refusal) {
    for (Errand *errand = TAILQ_FIRST(queue), *next; errand; errand = next) {
        next = TAILQ_NEXT(errand, queue);
        errand_finish(errand, (Reply){.refusal = refusal});
    }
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

Judgement errand_judge(const Errand *errand, const Table *table, const Game *game) {
    const Request *request = &errand->request;
    Event event = {.at = errand->received_at, .request = request->id};
    if (table->seating == TABLE_ABSENT && request->type != REQUEST_CREATE)
        return (Judgement){REFUSED_UNKNOWN_GAME};
    if (request->type == REQUEST_CREATE || request->type == REQUEST_JOIN)
        return judge_seating(request, table, game, event);
    if (request->type == REQUEST_ACTION)
        return judge_action(request, table, game, event);
    return (Judgement){NOT_REFUSED};
}

bool errand_fill_job(const Errand *errand, const Table *table, Event event, Job *job) {
    Record *record = &job->record;
    if (table->seating == TABLE_ABSENT) {
        record->code = secret_code();
        record->created_at = event.at;
        record->terms = errand->request.terms;
    }
    if (event.type == EVENT_JOIN)
        record->seats[event.colour] = errand->request.seat;
    return record_add(record, event) && (event.type != EVENT_ACCEPT_REMATCH ||
                                         table_write_rematch(table, event.at, &job->sequel));
}
