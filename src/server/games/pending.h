/* A request that awaits its reply, and what it asks of a game. */
#pragma once

#include "online/judge.h"
#include "server/games/client.h"
#include "server/protocol/request.h"
#include "store/store.h"

enum { MAX_WRITES = 20 };

typedef struct PendingRequest {
    Request request;
    Client *client;
    int64_t received_at;
    bool checked;    /* the game has been read from the database since then */
    int writes;      /* attempts so far */
    bool holds_game; /* one of its address's new games, which a refusal gives back */
    struct PendingQueue *home;
    TAILQ_ENTRY(PendingRequest) queue;
} PendingRequest;

typedef TAILQ_HEAD(PendingQueue, PendingRequest) PendingQueue;

/* NULL when memory runs out. */
PendingRequest *pending_add(PendingQueue *queue, Client *client, const Request *request,
                            int64_t now);

/* Sends the reply, with the request's id, and frees the request. */
void pending_finish(PendingRequest *pending, Reply reply);
void pending_refuse(PendingRequest *pending, Refusal refusal);
void pending_refuse_all(PendingQueue *queue, Refusal refusal);

/* Before a read of the game or room that they are about. */
void pending_check_all(PendingQueue *queue);

/* Takes one of its address's new games, unless it has already. False if none is left. */
bool pending_hold_game(PendingRequest *pending);

/* `game` is not looked at if the table is absent. */
Judgement pending_judge(const PendingRequest *pending, const Table *table, const Game *game);

/* Fills in the job that adds `event`, which the request was judged to bring. */
bool pending_fill_job(const PendingRequest *pending, const Table *table, Event event, Job *job);
