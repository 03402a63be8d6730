/* Colours and intersections: their geometry and their names. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MIN_SIZE = 2, MAX_SIZE = 19, MAX_POINTS = MAX_SIZE * MAX_SIZE, SYMMETRIES = 8 };

typedef enum { EMPTY, BLACK, WHITE } Colour;
enum { COLOURS = 3 }; /* the length of an array indexed by Colour */

/* Row * size + column, from the top left: A9 is 0 on 9x9. */
typedef int16_t Point;
enum { PASS = -1, NO_POINT = -2 };

static inline Colour opponent(Colour colour) {
    return (Colour)(BLACK + WHITE - colour);
}

/* +1 for Black, -1 for White, 0 for neither. */
static inline int colour_sign(Colour colour) {
    return (colour == BLACK) - (colour == WHITE);
}

static inline Point point_at(int size, int row, int column) {
    return (Point)(row * size + column);
}

typedef struct {
    int count;
    Point at[4];
} Neighbours;

/* In the rectangle of `columns` by `rows` at the top left of a square. */
static inline Neighbours neighbours_within(int size, int columns, int rows, Point point) {
    Neighbours found = {0};
    int column = point % size;
    if (point >= size)
        found.at[found.count++] = (Point)(point - size);
    if (column > 0)
        found.at[found.count++] = (Point)(point - 1);
    if (column < columns - 1)
        found.at[found.count++] = (Point)(point + 1);
    if (point < size * (rows - 1))
        found.at[found.count++] = (Point)(point + size);
    return found;
}

static inline Neighbours neighbours_of(int size, Point point) {
    return neighbours_within(size, size, size, point);
}

Neighbours diagonals_of(int size, Point point);

/* 1 on the edge, 2 on the second line, and so on. */
int point_line(int size, Point point);

/* Steps along the lines. */
int point_distance(int size, Point a, Point b);

/* The image under one of the SYMMETRIES, of which 0 is the identity. PASS and NO_POINT stay. */
Point point_transform(int size, Point point, int symmetry);

typedef struct {
    char text[8];
} PointName;

/* "E5" or "pass", as in GTP: columns skip I, and rows count from the bottom. */
PointName point_name(int size, Point point);

/* The reverse, in any case; NO_POINT if `text` is not on this board. */
Point point_parse(int size, const char *text);

/* "black", "white" or "empty". */
const char *colour_name(Colour colour);

/* "b", "black", "w" or "white", in any case; otherwise EMPTY. */
Colour colour_parse(const char *text);
