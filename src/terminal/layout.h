/* Where the board and the panel lie in a window. A row is left for typing. */
#pragma once

#include "rules/point.h"

typedef struct {
    int top, left, height, width;
} Box;

typedef struct {
    bool fits;
    int size;
    int step_down, step_across; /* from one point to the next */
    Box board;                  /* with a row of letters above it, and numbers at its sides */
    Box panel;
} Layout;

/* The margin of the board's box to the left of its first point, and to the right of its last. */
enum { BOARD_MARGIN = 4 };

Layout layout_for(int size, int rows, int columns);

static inline bool box_holds(Box box, int y, int x) {
    return y >= box.top && y < box.top + box.height && x >= box.left && x < box.left + box.width;
}

static inline int layout_y(const Layout *layout, int row) {
    return layout->board.top + 1 + row * layout->step_down;
}

static inline int layout_x(const Layout *layout, int column) {
    return layout->board.left + BOARD_MARGIN + column * layout->step_across;
}

/* NO_POINT unless the cell is on a point or right beside one: a click must not miss. */
Point layout_point_at(const Layout *layout, int y, int x);
