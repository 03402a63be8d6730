/* Members and pairings are arrays, in the order of their fields, to keep a large room short. */
#include "store/room_text.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "rules/options.h"

enum { VERSION = 1 };

#define MEMBER "[ssibiI]"
#define PAIRING "[Iiiisiib]"
#define ROOM "{si ss si sb sb s[ssiii] s[isiiiI] s[iss] so so so}"

/* Appends `item`, and drops the whole list if memory has run out. */
static json_t *with(json_t *list, json_t *item) {
    if (json_array_append_new(list, item) == 0)
        return list;
    json_decref(list);
    return NULL;
}

char *room_to_text(const Room *room) {
    json_t *tasks = json_array(), *members = json_array(), *pairings = json_array();
    for (int i = 0; i < room->tasks.count; i++)
        tasks = with(tasks, json_string(room->tasks.names[i]));
    for (const Member *m = room->members; m < room->members + room->member_count; m++)
        members = with(members, json_pack(MEMBER, m->seat.token_hash, m->seat.name, m->rank,
                                          m->plays, m->challenges, (json_int_t)m->done));
    for (const Pairing *p = room->pairings; p < room->pairings + room->pairing_count; p++)
        pairings =
            with(pairings, json_pack(PAIRING, (json_int_t)p->game, p->black, p->white, p->round,
                                     RESULT_NAMES[p->result], p->odds, p->rung, p->is_decreed));
    const Timing *clock = &room->terms.timing;
    const Tournament *t = &room->tournament;
    json_t *whole =
        json_pack(ROOM, "version", VERSION, "title", room->title, "host", room->host, "locked",
                  room->is_locked, "handicaps", room->gives_handicaps, "terms",
                  rules_to_text(&room->terms.rules).text, TIMING_NAMES[clock->kind],
                  clock->main_seconds, clock->extra_seconds, clock->periods, "tournament",
                  t->number, FORMAT_NAMES[t->format], t->bar, t->floor, t->rounds,
                  (json_int_t)t->began_at, "board", room->board.size, room->board.stones,
                  room->board.marks, "tasks", tasks, "members", members, "pairings", pairings);
    char *text = json_dumps(whole, JSON_COMPACT);
    json_decref(whole);
    return text;
}

#define COPY(field, text) ((size_t)snprintf(field, sizeof(field), "%s", text) < sizeof(field))

static bool read_member(json_t *row, Member *member) {
    const char *hash, *name;
    int plays;
    json_int_t done;
    if (json_unpack(row, MEMBER, &hash, &name, &member->rank, &plays, &member->challenges, &done) !=
        0)
        return false;
    member->plays = plays;
    member->done = (uint32_t)done;
    return COPY(member->seat.token_hash, hash) && COPY(member->seat.name, name);
}

static bool read_pairing(json_t *row, Pairing *pairing) {
    json_int_t game;
    const char *result;
    int black, white, round, odds, rung, is_decreed;
    if (json_unpack(row, PAIRING, &game, &black, &white, &round, &result, &odds, &rung,
                    &is_decreed) != 0)
        return false;
    *pairing = (Pairing){(GameId)game,
                         (int16_t)black,
                         (int16_t)white,
                         (uint8_t)round,
                         (uint8_t)text_find(result, RESULT_NAMES),
                         (uint8_t)odds,
                         (uint8_t)rung,
                         is_decreed};
    return true;
}

static bool read_lists(json_t *tasks, json_t *members, json_t *pairings, Room *room) {
    bool sound = json_array_size(tasks) <= MAX_ROOM_TASKS &&
                 json_array_size(members) <= MAX_MEMBERS &&
                 json_array_size(pairings) <= MAX_PAIRINGS;
    for (size_t i = 0; sound && i < json_array_size(tasks); i++, room->tasks.count++) {
        const char *name = json_string_value(json_array_get(tasks, i));
        sound = name && COPY(room->tasks.names[i], name);
    }
    for (size_t i = 0; sound && i < json_array_size(members); i++, room->member_count++)
        sound = read_member(json_array_get(members, i), &room->members[i]);
    for (size_t i = 0; sound && i < json_array_size(pairings); i++, room->pairing_count++)
        sound = read_pairing(json_array_get(pairings, i), &room->pairings[i]);
    return sound;
}

static bool read_room(json_t *whole, Room *room) {
    int version, is_locked, gives_handicaps;
    const char *title, *rules, *timing, *format, *stones, *marks;
    json_int_t began_at;
    json_t *tasks, *members, *pairings;
    Timing *clock = &room->terms.timing;
    Tournament *t = &room->tournament;
    if (json_unpack(whole, ROOM, "version", &version, "title", &title, "host", &room->host,
                    "locked", &is_locked, "handicaps", &gives_handicaps, "terms", &rules, &timing,
                    &clock->main_seconds, &clock->extra_seconds, &clock->periods, "tournament",
                    &t->number, &format, &t->bar, &t->floor, &t->rounds, &began_at, "board",
                    &room->board.size, &stones, &marks, "tasks", &tasks, "members", &members,
                    "pairings", &pairings) != 0)
        return false;
    room->is_locked = is_locked;
    room->gives_handicaps = gives_handicaps;
    clock->kind = text_find(timing, TIMING_NAMES);
    t->format = text_find(format, FORMAT_NAMES);
    t->began_at = began_at;
    return version == VERSION && COPY(room->title, title) && COPY(room->board.stones, stones) &&
           COPY(room->board.marks, marks) && rules_from_text(rules, &room->terms.rules) &&
           read_lists(tasks, members, pairings, room);
}

bool room_from_text(const char *text, Room *room) {
    json_t *whole = json_loads(text, 0, NULL);
    bool sound = read_room(whole, room) && room_is_sound(room);
    json_decref(whole);
    return sound;
}
