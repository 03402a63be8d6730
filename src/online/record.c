#include "online/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

const char *const EVENT_NAMES[] = {
    "join",
    "cancel",
    "expire",
    "move",
    "resign",
    "timeout",
    "ask-undo",
    "accept-undo",
    "decline-undo",
    "mark-dead",
    "mark-alive",
    "accept-dead",
    "resume",
    "ask-rematch",
    "accept-rematch",
    "decline-rematch",
    "say",
    "adjudicate",
    NULL,
};
_Static_assert(COUNT_OF(EVENT_NAMES) == EVENT_TYPES + 1, "one name for each type");

const char *const PHRASE_NAMES[] = {
    "hello",     "good-luck", "nice-move", "oops",    "thinking",
    "back-soon", "thanks",    "good-game", "goodbye", NULL,
};

/* Crockford's base 32, which leaves out the letters that are mistaken for others. */
static const char ID_DIGITS[] = "0123456789abcdefghjkmnpqrstvwxyz";

GameId game_id_from_bits(uint64_t bits) {
    GameId id = bits >> (64 - 5 * GAME_ID_LENGTH);
    return id ? id : 1;
}

GameName game_id_name(GameId id) {
    GameName name = {0};
    for (int i = GAME_ID_LENGTH - 1; i >= 0; i--, id >>= 5)
        name.text[i] = ID_DIGITS[id & 31];
    return name;
}

GameId game_id_parse(const char *text) {
    if (strlen(text) != GAME_ID_LENGTH)
        return 0;
    GameId id = 0;
    for (; *text; text++) {
        const char *digit = strchr(ID_DIGITS, ascii_lower(*text));
        if (!digit)
            return 0;
        id = id << 5 | (GameId)(digit - ID_DIGITS);
    }
    return id;
}

bool record_add(Record *record, Event event) {
    if (record->count == record->capacity) {
        int capacity = record->capacity + record->capacity / 4 + 16;
        Event *events = realloc(record->events, (size_t)capacity * sizeof *events);
        if (!events)
            return false;
        record->events = events;
        record->capacity = capacity;
    }
    record->events[record->count++] = event;
    return true;
}

bool record_seat_both(Record *record, Seat black, Seat white, int64_t now) {
    record->created_at = now;
    record->seats[BLACK] = black;
    record->seats[WHITE] = white;
    return record_add(record, (Event){.at = now, .type = EVENT_JOIN, .colour = BLACK}) &&
           record_add(record, (Event){.at = now, .type = EVENT_JOIN, .colour = WHITE});
}

#define COMPUTER_MARK "rung"

Seat seat_of_computer(int rung) {
    Seat seat = {.name = "Nəfəs"};
    snprintf(seat.token_hash, sizeof seat.token_hash, COMPUTER_MARK "%060d", rung);
    return seat;
}

int seat_rung(const Seat *seat) {
    int rung = 0;
    if (strncmp(seat->token_hash, COMPUTER_MARK, strlen(COMPUTER_MARK)) == 0)
        text_to_int(seat->token_hash + strlen(COMPUTER_MARK), &rung);
    return rung;
}

void record_clear(Record *record) {
    free(record->events);
    *record = (Record){.id = record->id};
}

bool terms_check(const Terms *terms, Error *error) {
    return rules_check(&terms->rules, error) && timing_check(&terms->timing, error);
}

bool name_is_allowed(const char *name) {
    size_t left = strlen(name);
    for (int count = 0; left > 0; count++) {
        uint32_t character;
        int step = utf8_decode(name, left, &character);
        if (step == 0 || character_is_control(character) || count == MAX_NAME_CHARACTERS)
            return false;
        name += step;
        left -= (size_t)step;
    }
    return true;
}
