/* A request that awaits its reply, and what it asks of a game. */
#pragma once

#include "online/judge.h"
#include "server/games/client.h"
#include "server/protocol/request.h"
#include "store/store.h"

typedef struct Errand {
    Request request;
    Client *client;
    int64_t received_at;
    bool checked;    /* the game has been read from the database since then */
    int writes;      /* attempts so far */
    bool holds_game; /* one of its address's new games, which a refusal gives back */
    struct ErrandQueue *home;
    TAILQ_ENTRY(Errand) queue;
} Errand;

typedef TAILQ_HEAD(ErrandQueue, Errand) ErrandQueue;

/* NULL when memory runs out. */
Errand *errand_add(ErrandQueue *queue, Client *client, const Request *request, int64_t now);

/* Sends the reply, with the request's id, and frees the errand. */
void errand_finish(Errand *errand, Reply reply);
void errands_refuse(ErrandQueue *queue, Refusal refusal);

/* `game` is not looked at if the table is absent. */
Judgement errand_judge(const Errand *errand, const Table *table, const Game *game);

/* Fills in the job that adds `event`, which the errand was judged to bring. */
bool errand_fill_job(const Errand *errand, const Table *table, Event event, Job *job);
