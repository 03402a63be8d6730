#include "server/protocol/room_message.h"

#include <stdio.h>

#include "rooms/standings.h"
#include "server/protocol/optional.h"
#include "server/protocol/settings.h"

static void write_member_index(JsonWriter *json, const char *key, int member) {
    write_int_if(json, key, member >= 0, member);
}

static void write_members(JsonWriter *json, const Room *room, const bool *present) {
    write_array_start(json, "members");
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        write_object_start(json, NULL);
        write_string(json, "name", member->seat.name);
        write_int(json, "rank", member->rank);
        write_bool(json, "plays", member->plays);
        write_bool(json, "present", present[i]);
        write_bool(json, "removed", member_is_removed(member));
        write_member_index(json, "challenges", member->challenges);
        write_int(json, "done", member->done);
        write_object_end(json);
    }
    write_array_end(json);
}

void write_pairings(JsonWriter *json, const Room *room,
                    bool (*is_chosen)(const Room *, const Pairing *)) {
    write_array_start(json, "pairings");
    for (int i = 0; i < room->pairing_count; i++) {
        const Pairing *pairing = &room->pairings[i];
        if (is_chosen && !is_chosen(room, pairing))
            continue;
        write_object_start(json, NULL);
        write_int(json, "index", i);
        write_string(json, "game", pairing->game ? game_id_name(pairing->game).text : NULL);
        write_int(json, "round", pairing->round);
        write_int(json, "black", pairing->black);
        write_member_index(json, "white", pairing->white);
        write_string(json, "result", RESULT_NAMES[pairing->result]);
        /* Left out when zero, so that the longest list fits a socket's queue. */
        if (pairing->odds > 0)
            write_int(json, "odds", pairing->odds);
        if (pairing->white == COMPUTER)
            write_int(json, "rung", pairing->rung);
        if (pairing->is_decreed)
            write_bool(json, "decreed", true);
        write_object_end(json);
    }
    write_array_end(json);
}

static void write_standings(JsonWriter *json, const Room *room) {
    Standing standings[MAX_MEMBERS];
    int count = standings_in_order(room, standings);
    write_array_start(json, "standings");
    for (const Standing *row = standings; row < standings + count; row++) {
        write_object_start(json, NULL);
        write_int(json, "member", row->member);
        write_int(json, "place", row->place);
        write_int(json, "games", row->games);
        write_number(json, "wins", row->wins / 2.0, 1);
        write_number(json, "score", row->score / 2.0, 1);
        write_number(json, "sos", row->sos / 2.0, 1);
        write_number(json, "sosos", row->sosos / 2.0, 1);
        write_object_end(json);
    }
    write_array_end(json);
}

static void write_tournament(JsonWriter *json, const Tournament *tournament) {
    write_object_start(json, "tournament");
    write_int(json, "number", tournament->number);
    write_string(json, "format", FORMAT_NAMES[tournament->format]);
    write_int(json, "bar", tournament->bar);
    write_int(json, "floor", tournament->floor);
    write_int(json, "rounds", tournament->rounds);
    write_object_end(json);
}

static void write_teaching(JsonWriter *json, const Room *room) {
    write_array_start(json, "tasks");
    for (int i = 0; i < room->tasks.count; i++)
        write_string(json, NULL, room->tasks.names[i]);
    write_array_end(json);
    if (!write_object_if(json, "board", room->board.size > 0))
        return;
    write_int(json, "size", room->board.size);
    write_string(json, "stones", room->board.stones);
    write_string(json, "marks", room->board.marks);
    write_object_end(json);
}

void room_write_inside(Buffer *out, const Room *room, const bool *present) {
    JsonWriter json = {out, .needs_comma = true};
    char code[16];
    snprintf(code, sizeof code, "%d", room->code);
    write_object_start(&json, "inside");
    write_string(&json, "code", code);
    write_int(&json, "host", room->host);
    write_bool(&json, "handicaps", room->gives_handicaps);
    write_settings(&json, &room->terms);
    write_tournament(&json, &room->tournament);
    write_members(&json, room, present);
    write_pairings(&json, room, room_shows);
    write_standings(&json, room);
    write_teaching(&json, room);
    write_object_end(&json);
}

void message_room(Buffer *out, const Room *room, int member, const Buffer *inside) {
    JsonWriter json = {out};
    write_object_start(&json, NULL);
    write_string(&json, "type", "room");
    write_string(&json, "room", game_id_name(room->id).text);
    write_int(&json, "seq", room->seq);
    write_string(&json, "title", room->title);
    write_bool(&json, "locked", room->is_locked);
    write_member_index(&json, "you", member);
    if (inside) {
        buffer_append(out, inside->bytes, inside->length);
        out->failed |= inside->failed;
    } else {
        write_string(&json, "inside", NULL);
    }
    write_object_end(&json);
}
