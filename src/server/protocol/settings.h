/* The field `settings`, which holds a game's terms. */
#pragma once

#include "base/json_writer.h"
#include "server/protocol/fields.h"

/* False if they are malformed or impossible; the message's `detail` then says why. */
bool read_settings(Fields *message, Terms *terms);
void write_settings(JsonWriter *json, const Terms *terms);
