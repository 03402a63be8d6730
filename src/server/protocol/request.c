#include "server/protocol/request.h"

#include <jansson.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "rules/options.h"
#include "rules/ruleset.h"
#include "server/protocol/secret.h"

static const char *const REQUEST_NAMES[] = {"create",  "find",  "open", "join",
                                            "summary", "leave", "ping", NULL};

/* The fields of one JSON object. After the first fault, further ones are not noted. */
typedef struct {
    const json_t *object;
    Error *detail;
    bool failed;
} Fields;

static void fault(Fields *fields, const char *key, const char *expected) {
    if (!fields->failed)
        error_set(fields->detail, "%s must be %s", key, expected);
    fields->failed = true;
}

/* NULL if it is absent or null. */
static const json_t *field(const Fields *fields, const char *key) {
    const json_t *value = json_object_get(fields->object, key);
    return json_is_null(value) ? NULL : value;
}

static int integer_field(Fields *fields, const char *key) {
    const json_t *value = field(fields, key);
    if (json_is_integer(value) && json_integer_value(value) >= 0 &&
        json_integer_value(value) <= INT_MAX)
        return (int)json_integer_value(value);
    fault(fields, key, "an integer from 0 to 2147483647");
    return 0;
}

static int integer_or(Fields *fields, const char *key, int fallback) {
    return field(fields, key) ? integer_field(fields, key) : fallback;
}

static int halves_field(Fields *fields, const char *key) {
    const json_t *value = field(fields, key);
    int halves = 0;
    if (!json_is_number(value) || !komi_to_halves(json_number_value(value), &halves))
        fault(fields, key, "a multiple of 0.5 from -361 to 361");
    return halves;
}

static bool flag_field(Fields *fields, const char *key) {
    const json_t *value = field(fields, key);
    if (value && !json_is_boolean(value))
        fault(fields, key, "true or false");
    return json_is_true(value);
}

static const char *text_field(Fields *fields, const char *key) {
    const char *text = json_string_value(field(fields, key));
    if (!text)
        fault(fields, key, "a string");
    return text ? text : "";
}

static int word_field(Fields *fields, const char *key, const char *const *names) {
    int index = text_find(text_field(fields, key), names);
    if (index < 0)
        fault(fields, key, "one of the protocol's words for it");
    return index < 0 ? 0 : index;
}

static Fields object_field(Fields *fields, const char *key) {
    const json_t *object = field(fields, key);
    if (object && !json_is_object(object))
        fault(fields, key, "an object");
    return (Fields){object, fields->detail, fields->failed};
}

static Timing read_timing(Fields *settings) {
    Fields clock = object_field(settings, "clock");
    Timing timing = {clock.object ? word_field(&clock, "type", TIMING_NAMES) : TIMING_NONE};
    if (timing.kind != TIMING_NONE) {
        timing.main_seconds = integer_field(&clock, "main");
        timing.extra_seconds =
            integer_field(&clock, timing.kind == TIMING_FISCHER ? "increment" : "period");
        timing.periods = timing.kind == TIMING_FISCHER ? 0 : integer_field(&clock, "periods");
    }
    settings->failed |= clock.failed;
    return timing;
}

static int rule_field(Fields *settings, const RuleOption *option) {
    switch (option->kind) {
    case RULE_INTEGER:
        return integer_field(settings, option->name);
    case RULE_HALVES:
        return halves_field(settings, option->name);
    case RULE_FLAG:
        return flag_field(settings, option->name);
    default:
        return word_field(settings, option->name, option->choices);
    }
}

static Rules read_rules(Fields *settings) {
    bool is_named = field(settings, "ruleset");
    Rules rules = rules_preset(
        is_named ? word_field(settings, "ruleset", RULESET_NAMES) : RULESET_NEFES, 9, 0);
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++)
        if (field(settings, option->name))
            rule_set(&rules, option, rule_field(settings, option));
    if (!field(settings, "komi"))
        rules.komi_halves = rules_usual_komi_halves(&rules);
    return rules;
}

static bool read_terms(Fields *message, Terms *terms) {
    Fields settings = object_field(message, "settings");
    Rules rules = read_rules(&settings);
    *terms = (Terms){rules, read_timing(&settings)};
    return !settings.failed && terms_check(terms, message->detail);
}

static void read_game(Fields *fields, Request *request) {
    request->game = game_id_parse(text_field(fields, "game"));
    if (!request->game)
        fault(fields, "game", "a game's id of 12 letters and digits");
}

static void read_token(Fields *fields, Request *request) {
    if (!token_hash(text_field(fields, "token"), request->seat.token_hash))
        fault(fields, "token", "32 hexadecimal digits");
}

static void read_code(Fields *fields, Request *request) {
    const char *text = text_field(fields, "code");
    int digits = 0;
    for (; *text && (ascii_is_digit(*text) || strchr(" -", *text)); text++)
        if (ascii_is_digit(*text) && digits++ < CODE_DIGITS)
            request->code = 10 * request->code + (*text - '0');
    if (*text || digits != CODE_DIGITS)
        fault(fields, "code", "8 digits");
}

static void read_creation(Fields *fields, Request *request) {
    static const char *const CHOICES[] = {
        [EMPTY] = "random", [BLACK] = "black", [WHITE] = "white", NULL};
    read_token(fields, request);
    request->game = token_game(request->seat.token_hash);
    request->colour = field(fields, "colour") ? word_field(fields, "colour", CHOICES) : BLACK;
    if (request->colour == EMPTY)
        request->colour = request->game & 1 ? WHITE : BLACK;
}

static void read_action(Fields *fields, Request *request) {
    request->action = word_field(fields, "type", EVENT_NAMES);
    if (!event_is_action(request->action))
        fault(fields, "type", "a request, not one of the server's own events");
    read_game(fields, request);
    read_token(fields, request);
    request->seen = integer_field(fields, "after");
    if (request->action == EVENT_SAY)
        request->phrase = word_field(fields, "phrase", PHRASE_NAMES);
    if (!event_has_point(request->action))
        return;
    const char *point = text_field(fields, "point");
    if (strlen(point) >= sizeof request->point.text)
        fault(fields, "point", "a name such as E5, or pass");
    snprintf(request->point.text, sizeof request->point.text, "%s", point);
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
        read_game(fields, request);
        if (field(fields, "token"))
            read_token(fields, request);
        request->seen = integer_or(fields, "since", INT_MAX);
        break;
    case REQUEST_JOIN:
        read_game(fields, request);
        read_token(fields, request);
        break;
    case REQUEST_ACTION:
        read_action(fields, request);
        break;
    default:
        break;
    }
}

static bool read_name(Fields *fields, Seat *seat) {
    const char *name = field(fields, "name") ? text_field(fields, "name") : "";
    if (!name_is_allowed(name))
        fault(fields, "name", "at most 40 characters, with no controls");
    snprintf(seat->name, sizeof seat->name, "%s", name);
    return !fields->failed;
}

static Refusal read_message(Fields *fields, Request *request) {
    request->id = integer_field(fields, "id");
    if (request->id == 0)
        fault(fields, "id", "above 0");
    int type = text_find(text_field(fields, "type"), REQUEST_NAMES);
    request->type = type < 0 ? REQUEST_ACTION : type;
    read_fields(fields, request);
    if (fields->failed)
        return REFUSED_BAD_MESSAGE;
    if (request->type == REQUEST_CREATE && !read_terms(fields, &request->terms))
        return REFUSED_BAD_SETTINGS;
    bool takes_seat = request->type == REQUEST_CREATE || request->type == REQUEST_JOIN;
    return takes_seat && !read_name(fields, &request->seat) ? REFUSED_BAD_NAME : NOT_REFUSED;
}

Refusal request_parse(const char *text, size_t length, Request *request, Error *detail) {
    *request = (Request){0};
    json_t *message = json_loadb(text, length, JSON_REJECT_DUPLICATES, NULL);
    Fields fields = {message, detail};
    if (!json_is_object(message))
        fault(&fields, "a message", "one JSON object, without repeated keys");
    Refusal refusal = read_message(&fields, request);
    json_decref(message);
    return refusal;
}
