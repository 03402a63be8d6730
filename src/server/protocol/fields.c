#include "server/protocol/fields.h"

#include <limits.h>
#include <stdio.h>

#include "base/text.h"
#include "server/protocol/secret.h"

void fields_fault(Fields *fields, const char *key, const char *expected) {
    if (!fields->failed)
        error_set(fields->detail, "%s must be %s", key, expected);
    fields->failed = true;
}

const json_t *field(const Fields *fields, const char *key) {
    const json_t *value = json_object_get(fields->object, key);
    return json_is_null(value) ? NULL : value;
}

int integer_field(Fields *fields, const char *key) {
    const json_t *value = field(fields, key);
    if (json_is_integer(value) && json_integer_value(value) >= 0 &&
        json_integer_value(value) <= INT_MAX)
        return (int)json_integer_value(value);
    fields_fault(fields, key, "an integer from 0 to 2147483647");
    return 0;
}

int integer_or(Fields *fields, const char *key, int fallback) {
    return field(fields, key) ? integer_field(fields, key) : fallback;
}

int halves_field(Fields *fields, const char *key) {
    const json_t *value = field(fields, key);
    int halves = 0;
    if (!json_is_number(value) || !komi_to_halves(json_number_value(value), &halves))
        fields_fault(fields, key, "a multiple of 0.5 from -361 to 361");
    return halves;
}

bool flag_field(Fields *fields, const char *key) {
    const json_t *value = field(fields, key);
    if (value && !json_is_boolean(value))
        fields_fault(fields, key, "true or false");
    return json_is_true(value);
}

const char *text_field(Fields *fields, const char *key) {
    const char *text = json_string_value(field(fields, key));
    if (!text)
        fields_fault(fields, key, "a string");
    return text ? text : "";
}

int word_field(Fields *fields, const char *key, const char *const *names) {
    int index = text_find(text_field(fields, key), names);
    if (index < 0)
        fields_fault(fields, key, "one of the protocol's words for it");
    return index < 0 ? 0 : index;
}

Fields object_field(Fields *fields, const char *key) {
    const json_t *object = field(fields, key);
    if (object && !json_is_object(object))
        fields_fault(fields, key, "an object");
    return (Fields){object, fields->detail, fields->failed};
}

GameId id_field(Fields *fields, const char *key) {
    GameId id = game_id_parse(text_field(fields, key));
    if (!id)
        fields_fault(fields, key, "an id of 12 letters and digits");
    return id;
}

void token_field(Fields *fields, Seat *seat) {
    if (!token_hash(text_field(fields, "token"), seat->token_hash))
        fields_fault(fields, "token", "32 hexadecimal digits");
}

bool name_field(Fields *fields, const char *key, char *name) {
    const char *text = field(fields, key) ? text_field(fields, key) : "";
    if (!name_is_allowed(text))
        fields_fault(fields, key, "at most 40 characters, with no controls");
    snprintf(name, sizeof((Seat){0}).name, "%s", text);
    return !fields->failed;
}
