#include "rules/point_json.h"

void write_colour(JsonWriter *json, const char *key, Colour colour) {
    write_string(json, key, colour == EMPTY ? NULL : colour_name(colour));
}

void write_points(JsonWriter *json, const char *key, const Point *points, int count) {
    write_array_start(json, key);
    for (int i = 0; i < count; i++)
        write_int(json, NULL, points[i]);
    write_array_end(json);
}

void write_point_set(JsonWriter *json, const char *key, const bool *set, int count) {
    write_array_start(json, key);
    for (int point = 0; point < count; point++)
        if (set[point])
            write_int(json, NULL, point);
    write_array_end(json);
}
