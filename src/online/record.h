/* What is kept of an online game: its terms, and its events, numbered from 1 without gaps.
 * Events are only ever added. Times are milliseconds since 1970. */
#pragma once

#include "online/clock.h"
#include "rules/rules.h"

enum {
    GAME_ID_LENGTH = 12,
    MAX_NAME_CHARACTERS = 40,
    TOKEN_HASH_LENGTH = 64,
    CODE_DIGITS = 8,
    INVITATION_DAYS = 7,
};

#define INVITATION_MS (INT64_C(1000) * 3600 * 24 * INVITATION_DAYS)

/* Never 0, and within 60 bits. */
typedef uint64_t GameId;

typedef struct {
    char text[GAME_ID_LENGTH + 1];
} GameName;

GameId game_id_from_bits(uint64_t bits);
GameName game_id_name(GameId id);

/* 0 if `text` is no id. */
GameId game_id_parse(const char *text);

typedef enum {
    EVENT_JOIN,
    EVENT_CANCEL,
    EVENT_EXPIRE,
    EVENT_MOVE,
    EVENT_RESIGN,
    EVENT_TIMEOUT,
    EVENT_ASK_UNDO,
    EVENT_ACCEPT_UNDO,
    EVENT_DECLINE_UNDO,
    EVENT_MARK_DEAD,
    EVENT_MARK_ALIVE,
    EVENT_ACCEPT_DEAD,
    EVENT_RESUME,
    EVENT_ASK_REMATCH,
    EVENT_ACCEPT_REMATCH,
    EVENT_DECLINE_REMATCH,
    EVENT_SAY,
    EVENT_ADJUDICATE,
    EVENT_TYPES,
} EventType;

/* The words of the protocol and of the database; both lists end with NULL. The database keeps a
 * phrase by its index, so new ones go last. */
extern const char *const EVENT_NAMES[];
extern const char *const PHRASE_NAMES[];

/* The value of an EVENT_ACCEPT_UNDO, EVENT_ACCEPT_DEAD or EVENT_RESUME: the rules that it was made
 * under. A stored game must replay as it was played. */
enum {
    REVISION_FIRST,  /* an undo earns an increment, marking waits for ever, playing on costs */
    REVISION_LATEST, /* an undo returns its moves' increments, and marking has a deadline */
};

typedef struct {
    int64_t at;
    int32_t request; /* the id that its sender chose; 0 for the server's own events */
    int16_t value;   /* a Point, a phrase's index, or a revision */
    uint8_t type;    /* an EventType */
    uint8_t colour : 2;
    /* Of a move. These two are worked out by the table, and not stored. */
    bool undone : 1, timed : 1;
    int64_t downtime; /* before `at`: see uptime.h */
} Event;

static inline int64_t event_play_time(Event event) {
    return event.at - event.downtime;
}

static inline bool event_is_action(EventType type) {
    return type != EVENT_TIMEOUT && type != EVENT_EXPIRE && type != EVENT_ADJUDICATE;
}

static inline bool event_has_point(EventType type) {
    return type == EVENT_MOVE || type == EVENT_MARK_DEAD || type == EVENT_MARK_ALIVE;
}

typedef struct {
    char token_hash[TOKEN_HASH_LENGTH + 1]; /* empty while the seat is free */
    char name[4 * MAX_NAME_CHARACTERS + 1];
} Seat;

/* The computer's seat has its rung in place of a hash, so that no token opens it. */
Seat seat_of_computer(int rung);

/* 0 for a person's. */
int seat_rung(const Seat *seat);

typedef struct {
    Rules rules;
    Timing timing;
    int first_move_seconds; /* it is cancelled if either player takes longer to begin; 0 for never
                             */
} Terms;

/* A game's events after the first `skipped`. A seat is filled in if its EVENT_JOIN is among them.
 */
typedef struct {
    GameId id;
    int code;    /* the short code, or 0 */
    GameId room; /* that paired its players, or 0 */
    int64_t created_at;
    Terms terms;
    Seat seats[COLOURS];
    int skipped, count, capacity;
    Event *events;
} Record;

/* False when memory runs out. */
bool record_add(Record *record, Event event);

/* Begins a game that has both its players from the start. False when memory runs out. */
bool record_seat_both(Record *record, Seat black, Seat white, int64_t now);

/* Frees the events and empties the record, keeping only its id. */
void record_clear(Record *record);

bool terms_check(const Terms *terms, Error *error);

/* At most MAX_NAME_CHARACTERS of UTF-8, without controls. */
bool name_is_allowed(const char *name);
