/* Colours and points in JSON. */
#pragma once

#include "base/json_writer.h"
#include "rules/point.h"

/* "black", "white" or null. */
void write_colour(JsonWriter *json, const char *key, Colour colour);

/* An array of points, as numbers. */
void write_points(JsonWriter *json, const char *key, const Point *points, int count);

/* The same, of the points that are set among the first `count`. */
void write_point_set(JsonWriter *json, const char *key, const bool *set, int count);
