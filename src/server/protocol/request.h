/* Reading a client's message: see docs/protocol.md. */
#pragma once

#include <stddef.h>

#include "rooms/order.h"

enum { PROTOCOL_VERSION = 1, MAX_MESSAGE_BYTES = 2048 };

typedef enum {
    REQUEST_CREATE,
    REQUEST_FIND,
    REQUEST_OPEN,
    REQUEST_JOIN,
    REQUEST_SUMMARY,
    REQUEST_LEAVE,
    REQUEST_PING,
    REQUEST_SEEK,
    REQUEST_UNSEEK,
    REQUEST_OPEN_ROOM,
    REQUEST_LEAVE_ROOM,
    REQUEST_EXPORT_ROOM,
    REQUEST_ACTION,
    REQUEST_ORDER,
} RequestType;

typedef enum { EXPORT_PAIRINGS, EXPORT_CSV, EXPORT_EGF } RoomExport;

typedef struct {
    RequestType type;
    int id; /* 0 if the message has no usable one */
    GameId game;
    int code;
    Seat seat; /* the token's hash and the name; either may be empty */
    Terms terms;
    Colour colour; /* the creator's */
    int seen;      /* `after` or `since`; INT_MAX for an `open` without it */
    EventType action;
    PointName point; /* its meaning depends on the board's size */
    int phrase;
    GameId room;
    bool wants_wall;
    RoomExport export;
    Order order;
} Request;

/* On a refusal `request` has just its id, and `detail` says what is wrong. */
Refusal request_parse(const char *text, size_t length, Request *request, Error *detail);
