/* One socket's place in the game server. It outlives the socket until its requests are answered. */
#pragma once

#include "server/limits/guard.h"
#include "server/monitor/metrics.h"
#include "server/protocol/message.h"

/* How to reach a client. Neither function calls back. */
typedef struct {
    void *socket; /* NULL once it has closed */
    void (*send)(void *socket, const Buffer *message);
    void (*close)(void *socket, int code);
} Line;

enum { CLOSE_BINARY = 1003, CLOSE_POLICY = 1008, CLOSE_TOO_BIG = 1009, CLOSE_TRY_LATER = 1013 };

/* A client may be in one room, besides following one game. */
typedef struct {
    GameId wanted; /* the room of its latest `open-room` */
    struct LiveRoom *room;
    char token_hash[TOKEN_HASH_LENGTH + 1];
    bool wants_wall;
    LIST_ENTRY(Client) others;
} Attendance;

typedef struct Client {
    Line line;
    Visitor *visitor;
    Metrics *metrics;
    Bucket messages;
    Bucket patience;   /* spent by messages that are malformed or too fast */
    Bucket guesses;    /* smaller than its address's, so that one pupil does not use up a class's */
    int pending_count; /* requests that await their reply */
    GameId wanted;     /* the game of its latest `open` */
    struct LiveGame *following;
    Colour seat;
    LIST_ENTRY(Client) members;
    Attendance attendance;
} Client;

/* NULL when memory runs out. */
Client *client_new(Line line, Visitor *visitor, Metrics *metrics);

/* Frees it, if its socket has closed and it has no requests. */
void client_release(Client *client);

void client_send(const Client *client, const Buffer *message);
void client_reply(Client *client, const Reply *reply);
