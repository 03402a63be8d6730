#include "rules/point_json.h"

void write_colour(JsonWriter *json, const char *key, Colour colour) {
    write_string(json, key, colour == EMPTY ? NULL : colour_name(colour));
}
