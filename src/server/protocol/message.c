#include "server/protocol/message.h"

#include <stdio.h>
#include <stdlib.h>

#include "rules/point_json.h"
#include "server/protocol/optional.h"
#include "server/protocol/request.h"
#include "server/protocol/room_message.h"
#include "server/protocol/settings.h"

enum { MAX_LISTED_EVENTS = 100 };

static void write_players(JsonWriter *json, const Record *record, const unsigned *connected) {
    write_object_start(json, "players");
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        if (!write_object_if(json, colour_name(colour), *record->seats[colour].token_hash))
            continue;
        write_string(json, "name", record->seats[colour].name);
        if (seat_rung(&record->seats[colour]) > 0)
            write_int(json, "rung", seat_rung(&record->seats[colour]));
        if (connected)
            write_bool(json, "connected",
                       *connected & 1U << colour || seat_rung(&record->seats[colour]) > 0);
        write_object_end(json);
    }
    write_object_end(json);
}

static void write_invitation(JsonWriter *json, const Scene *scene) {
    const Record *record = &scene->table->record;
    int64_t end = record->created_at + INVITATION_MS;
    char code[16];
    snprintf(code, sizeof code, "%d", record->code);
    write_string(json, "code", record->code && scene->now < end ? code : NULL);
    write_int_if(json, "expiresAt", scene->table->seating == TABLE_WAITING, end);
}

static void write_progress(JsonWriter *json, const Scene *scene) {
    static const char *const UNSEATED[] = {
        [TABLE_WAITING] = "waiting", [TABLE_CANCELLED] = "cancelled", [TABLE_EXPIRED] = "expired"};
    Seating seating = scene->table->seating;
    Phase phase = game_phase(scene->game);
    write_string(json, "phase", seating == TABLE_SEATED ? phase_name(phase) : UNSEATED[seating]);
    write_colour(json, "turn",
                 seating == TABLE_SEATED && phase == PHASE_PLAYING ? game_to_move(scene->game)
                                                                   : EMPTY);
    write_int(json, "moveCount", scene->game->move_count);
}

static void write_clocks(JsonWriter *json, const Scene *scene) {
    if (!write_object_if(json, "clocks", scene->table->record.terms.timing.kind != TIMING_NONE))
        return;
    for (Colour colour = BLACK; colour <= WHITE; colour++)
        write_int(json, colour_name(colour),
                  table_clock(scene->table, colour, scene->now - scene->downtime));
    write_colour(json, "running", scene->table->running);
    write_object_end(json);
}

static void write_result(JsonWriter *json, Outcome outcome) {
    if (!write_object_if(json, "result", outcome.reason != END_NONE))
        return;
    write_string(json, "reason", end_reason_name(outcome.reason));
    write_colour(json, "winner", outcome.winner);
    if (outcome.reason == END_COUNT)
        write_number(json, "margin", abs(outcome.margin_halves) / 2.0, 1);
    write_object_end(json);
}

/* The fields that a summary and a state share. */
static void write_overview(JsonWriter *json, const Scene *scene, const unsigned *connected) {
    const Table *table = scene->table;
    const Record *record = &table->record;
    write_string(json, "game", game_id_name(record->id).text);
    write_int(json, "seq", record->count);
    write_int(json, "updatedAt", record->events[record->count - 1].at);
    write_settings(json, &record->terms);
    write_players(json, record, connected);
    write_invitation(json, scene);
    write_progress(json, scene);
    write_clocks(json, scene);
    int64_t left = table->answer_due_at - (scene->now - scene->downtime);
    write_int_if(json, "answerWithin", table->awaited != EMPTY, left > 0 ? left : 0);
    left = table->first_move_due_at - (scene->now - scene->downtime);
    write_int_if(json, "beginWithin", table->yet_to_begin != EMPTY, left > 0 ? left : 0);
    write_string(json, "room", record->room ? game_id_name(record->room).text : NULL);
    write_bool(json, "adjudicated", table->adjudicated);
    write_colour(json, "undoAskedBy", table->undo_asker);
    write_colour(json, "rematchAskedBy", table->rematch_asker);
    write_string(json, "rematch",
                 table->rematched ? game_id_name(table_rematch_id(table)).text : NULL);
    write_result(json, game_outcome(scene->game));
}

static void write_marking(JsonWriter *json, const Scene *scene) {
    const Game *game = scene->game;
    if (!write_object_if(json, "marking",
                         game_phase(game) == PHASE_MARKING || game->accepted[BLACK]))
        return;
    write_array_start(json, "dead");
    for (int point = 0; point < board_points(&game->board); point++)
        if (game->dead[point])
            write_string(json, NULL, point_name(game->board.size, point).text);
    write_array_end(json);
    write_array_start(json, "accepted");
    for (Colour colour = BLACK; colour <= WHITE; colour++)
        if (game->accepted[colour])
            write_colour(json, NULL, colour);
    write_array_end(json);
    write_bool(json, "touched", scene->table->marked);
    write_object_end(json);
}

static void write_position(JsonWriter *json, const Scene *scene) {
    const Game *game = scene->game;
    write_array_start(json, "moves");
    for (int i = 0; i < game->move_count; i++)
        write_string(json, NULL, point_name(game->board.size, game->moves[i].point).text);
    write_array_end(json);
    write_int_if(json, "resumedAt", game->resumed_at > 0, game->resumed_at);
    write_bool(json, "restoresTerritory", game_restores_territory(game));
    write_marking(json, scene);
}

static void write_events(JsonWriter *json, const Record *record, int since) {
    int oldest = record->count - MAX_LISTED_EVENTS;
    write_array_start(json, "events");
    for (int i = since > oldest ? since : oldest; i < record->count; i++) {
        Event event = record->events[i];
        write_object_start(json, NULL);
        write_int(json, "seq", i + 1);
        write_string(json, "type", EVENT_NAMES[event.type]);
        write_colour(json, "colour", event.colour);
        if (event_has_point(event.type))
            write_string(json, "point", point_name(record->terms.rules.size, event.value).text);
        if (event.type == EVENT_SAY)
            write_string(json, "phrase", PHRASE_NAMES[event.value]);
        write_object_end(json);
    }
    write_array_end(json);
}

static JsonWriter start_message(Buffer *out, const char *type) {
    JsonWriter json = {out};
    write_object_start(&json, NULL);
    write_string(&json, "type", type);
    return json;
}

void message_state(Buffer *out, const Scene *scene, unsigned connected, int since) {
    JsonWriter json = start_message(out, "state");
    write_overview(&json, scene, &connected);
    write_position(&json, scene);
    write_events(&json, &scene->table->record, since);
    write_object_end(&json);
}

void message_board(Buffer *out, const Scene *scene) {
    JsonWriter json = start_message(out, "board");
    write_overview(&json, scene, NULL);
    write_position(&json, scene);
    write_object_end(&json);
}

void message_welcome(Buffer *out) {
    JsonWriter json = start_message(out, "welcome");
    write_int(&json, "protocol", PROTOCOL_VERSION);
    write_object_end(&json);
}

static void write_refusal(JsonWriter *json, const Reply *reply) {
    Refusal refusal = reply->refusal;
    write_string(json, "reason", refusal_name(refusal));
    write_bool(json, "retry",
               refusal == REFUSED_TOO_FAST || refusal == REFUSED_UNAVAILABLE ||
                   refusal == REFUSED_TOO_MANY_SOCKETS);
    if (reply->detail)
        write_string(json, "detail", reply->detail);
    if (refusal == REFUSED_ILLEGAL_MOVE)
        write_string(json, "legality", legality_name(reply->verdict.legality));
    if (refusal == REFUSED_ILLEGAL_MOVE && reply->verdict.legality == MOVE_REPEATS)
        write_int(json, "repeats", reply->verdict.repeats);
}

void message_reply(Buffer *out, const Reply *reply) {
    JsonWriter json = start_message(out, reply->refusal == NOT_REFUSED ? "ok" : "refused");
    write_int_if(&json, "id", reply->id > 0, reply->id);
    if (reply->refusal != NOT_REFUSED)
        write_refusal(&json, reply);
    if (reply->game)
        write_string(&json, "game", game_id_name(reply->game).text);
    if (reply->room)
        write_string(&json, "room", game_id_name(reply->room).text);
    if (reply->text)
        write_string(&json, "text", reply->text);
    if (reply->pairings_of)
        write_pairings(&json, reply->pairings_of, NULL);
    if (reply->seq > 0) {
        write_int(&json, "seq", reply->seq);
        write_colour(&json, "colour", reply->colour);
    }
    if (reply->summary) {
        write_object_start(&json, "summary");
        write_overview(&json, reply->summary, NULL);
        if (game_phase(reply->summary->game) == PHASE_OVER)
            write_position(&json, reply->summary);
        write_object_end(&json);
    }
    write_object_end(&json);
}
