#include "rules/point.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

static const char COLUMN_LETTERS[] = "ABCDEFGHJKLMNOPQRST";

Neighbours diagonals_of(int size, Point point) {
    Neighbours found = {0};
    for (int corner = 0; corner < 4; corner++) {
        int row = point / size + (corner & 2) - 1, column = point % size + (corner & 1) * 2 - 1;
        if (row >= 0 && row < size && column >= 0 && column < size)
            found.at[found.count++] = point_at(size, row, column);
    }
    return found;
}

static int from_edge(int size, int coordinate) {
    return coordinate < size - 1 - coordinate ? coordinate : size - 1 - coordinate;
}

int point_line(int size, Point point) {
    int vertical = from_edge(size, point / size), horizontal = from_edge(size, point % size);
    return 1 + (vertical < horizontal ? vertical : horizontal);
}

int point_distance(int size, Point a, Point b) {
    return abs(a / size - b / size) + abs(a % size - b % size);
}

Point point_transform(int size, Point point, int symmetry) {
    if (point < 0)
        return point;
    int row = symmetry & 1 ? size - 1 - point / size : point / size;
    int column = symmetry & 2 ? size - 1 - point % size : point % size;
    return symmetry & 4 ? point_at(size, column, row) : point_at(size, row, column);
}

PointName point_name(int size, Point point) {
    PointName name = {"pass"};
    if (point >= 0)
        snprintf(name.text, sizeof name.text, "%c%d", COLUMN_LETTERS[point % size],
                 (uint8_t)(size - point / size));
    return name;
}

Point point_parse(int size, const char *text) {
    if (text_equals_ignoring_case(text, "pass"))
        return PASS;
    for (int column = 0; column < size; column++) {
        uint64_t number;
        if (ascii_lower(text[0]) == ascii_lower(COLUMN_LETTERS[column]) &&
            text_to_uint64(text + 1, &number) && number >= 1 && number <= (uint64_t)size)
            return point_at(size, size - (int)number, column);
    }
    return NO_POINT;
}

const char *colour_name(Colour colour) {
    static const char *const NAMES[COLOURS] = {"empty", "black", "white"};
    return NAMES[colour];
}

Colour colour_parse(const char *text) {
    static const char *const NAMES[] = {"b", "black", "w", "white", NULL};
    int index = text_find(text, NAMES);
    return index < 0 ? EMPTY : (Colour)(BLACK + index / 2);
}
