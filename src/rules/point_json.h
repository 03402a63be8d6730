/* Colours in JSON. */
#pragma once

#include "base/json_writer.h"
#include "rules/point.h"

/* "black", "white" or null. */
void write_colour(JsonWriter *json, const char *key, Colour colour);
