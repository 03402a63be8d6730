#include "server/protocol/request.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "server/protocol/room_request.h"
#include "server/protocol/secret.h"
#include "server/protocol/settings.h"

static const char *const REQUEST_NAMES[] = {
    "create", "find",   "open",      "join",       "summary",     "leave", "ping",
    "seek",   "unseek", "open-room", "leave-room", "export-room", NULL};
static const char *const EXPORT_NAMES[] = {"pairings", "csv", "egf", NULL};

static void read_code(Fields *fields, Request *request) {
    const char *text = text_field(fields, "code");
    int digits = 0;
    for (; *text && (ascii_is_digit(*text) || strchr(" -", *text)); text++)
        if (ascii_is_digit(*text) && digits++ < ROOM_CODE_DIGITS)
            request->code = 10 * request->code + (*text - '0');
    if (*text || (digits != CODE_DIGITS && digits != ROOM_CODE_DIGITS))
        fields_fault(fields, "code", "8 digits for a game, or 9 for a room");
}

static void read_creation(Fields *fields, Request *request) {
    static const char *const CHOICES[] = {
        [EMPTY] = "random", [BLACK] = "black", [WHITE] = "white", NULL};
    token_field(fields, &request->seat);
    request->game = token_game(request->seat.token_hash);
    request->colour = field(fields, "colour") ? word_field(fields, "colour", CHOICES) : BLACK;
    if (request->colour == EMPTY)
        request->colour = request->game & 1 ? WHITE : BLACK;
}

static void read_action(Fields *fields, Request *request) {
    request->action = word_field(fields, "type", EVENT_NAMES);
    if (!event_is_action(request->action))
        fields_fault(fields, "type", "a request, not one of the server's own events");
    request->game = id_field(fields, "game");
    token_field(fields, &request->seat);
    request->seen = integer_field(fields, "after");
    if (request->action == EVENT_SAY)
        request->phrase = word_field(fields, "phrase", PHRASE_NAMES);
    if (!event_has_point(request->action))
        return;
    const char *point = text_field(fields, "point");
    if (strlen(point) >= sizeof request->point.text)
        fields_fault(fields, "point", "a name such as E5, or pass");
    snprintf(request->point.text, sizeof request->point.text, "%s", point);
}

static void read_room_view(Fields *fields, Request *request) {
    request->room = id_field(fields, "room");
    if (field(fields, "token"))
        token_field(fields, &request->seat);
    if (request->type == REQUEST_EXPORT_ROOM)
        request->export = word_field(fields, "format", EXPORT_NAMES);
    request->wants_wall = flag_field(fields, "wall");
}

static void read_fields(Fields *fields, Request *request) {
    switch (request->type) {
    case REQUEST_CREATE:
        read_creation(fields, request);
        break;
    case REQUEST_FIND:
        read_code(fields, request);
        break;
    case REQUEST_OPEN:
    case REQUEST_SUMMARY:
        request->game = id_field(fields, "game");
        if (field(fields, "token"))
            token_field(fields, &request->seat);
        request->seen = integer_or(fields, "since", INT_MAX);
        break;
    case REQUEST_JOIN:
        request->game = id_field(fields, "game");
        token_field(fields, &request->seat);
        break;
    case REQUEST_SEEK:
    case REQUEST_UNSEEK:
        token_field(fields, &request->seat);
        break;
    case REQUEST_OPEN_ROOM:
    case REQUEST_EXPORT_ROOM:
        read_room_view(fields, request);
        break;
    case REQUEST_ACTION:
        read_action(fields, request);
        break;
    default:
        break;
    }
}

static Refusal read_message(Fields *fields, Request *request) {
    request->id = integer_field(fields, "id");
    if (request->id == 0)
        fields_fault(fields, "id", "above 0");
    int order = text_find(text_field(fields, "type"), ORDER_NAMES);
    if (order >= 0) {
        request->type = REQUEST_ORDER;
        request->order.kind = order;
        return order_read(fields, &request->room, &request->order);
    }
    int type = text_find(text_field(fields, "type"), REQUEST_NAMES);
    request->type = type < 0 ? REQUEST_ACTION : type;
    read_fields(fields, request);
    if (fields->failed)
        return REFUSED_BAD_MESSAGE;
    if (request->type == REQUEST_CREATE && !read_settings(fields, &request->terms))
        return REFUSED_BAD_SETTINGS;
    bool takes_seat = request->type == REQUEST_CREATE || request->type == REQUEST_JOIN;
    return takes_seat && !name_field(fields, "name", request->seat.name) ? REFUSED_BAD_NAME
                                                                         : NOT_REFUSED;
}

Refusal request_parse(const char *text, size_t length, Request *request, Error *detail) {
    *request = (Request){0};
    json_t *message = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
    Fields fields = {message, detail};
    if (!json_is_object(message))
        fields_fault(&fields, "a message", "one JSON object, without repeated keys");
    Refusal refusal = read_message(&fields, request);
    json_decref(message);
    return refusal;
}
