/* The fields of one JSON object in a client's message. After the first fault, further ones are not
 * noted, so a reader takes all that it needs and looks at `failed` once. */
#pragma once

#include <jansson.h>

#include "online/record.h"

typedef struct {
    const json_t *object;
    Error *detail;
    bool failed;
} Fields;

void fields_fault(Fields *fields, const char *key, const char *expected);

/* NULL if it is absent or null. */
const json_t *field(const Fields *fields, const char *key);

int integer_field(Fields *fields, const char *key);
int integer_or(Fields *fields, const char *key, int fallback);
int halves_field(Fields *fields, const char *key);
bool flag_field(Fields *fields, const char *key);
const char *text_field(Fields *fields, const char *key);
int word_field(Fields *fields, const char *key, const char *const *names);
Fields object_field(Fields *fields, const char *key);

/* Of a game or a room. */
GameId id_field(Fields *fields, const char *key);
void token_field(Fields *fields, Seat *seat);

/* `name` is as large as a Seat's, and left empty if the field is absent. False on any fault. */
bool name_field(Fields *fields, const char *key, char *name);
