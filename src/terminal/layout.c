#include "terminal/layout.h"

enum { GAP = 2, LEAST_PANEL_WIDTH = 28, MOST_PANEL_WIDTH = 56, LEAST_PANEL_HEIGHT = 11 };

static Layout arrange(int size, int scale, int rows, int columns) {
    Layout layout = {.size = size, .step_down = scale, .step_across = 2 * scale};
    Box *board = &layout.board, *panel = &layout.panel;
    board->height = (size - 1) * layout.step_down + 3;
    board->width = (size - 1) * layout.step_across + 1 + 2 * BOARD_MARGIN;
    int room = rows - 1, beside = columns - board->width - GAP;
    if (beside >= LEAST_PANEL_WIDTH)
        *panel = (Box){0, board->width + GAP, room, beside};
    else
        *panel = (Box){board->height, 0, room - board->height, columns};
    if (panel->width > MOST_PANEL_WIDTH)
        panel->width = MOST_PANEL_WIDTH;
    layout.fits = board->height <= room && board->width <= columns &&
                  panel->height >= LEAST_PANEL_HEIGHT && panel->width >= LEAST_PANEL_WIDTH;
    return layout;
}

Layout layout_for(int size, int rows, int columns) {
    Layout large = arrange(size, 2, rows, columns);
    return large.fits ? large : arrange(size, 1, rows, columns);
}

Point layout_point_at(const Layout *layout, int y, int x) {
    int reach = layout->step_down - 1;
    int down = y - layout_y(layout, 0), across = x - layout_x(layout, 0) + reach;
    int row = down / layout->step_down, column = across / layout->step_across;
    bool is_on_point = down >= 0 && across >= 0 && down % layout->step_down == 0 &&
                       across % layout->step_across <= reach + 1;
    if (!layout->fits || !is_on_point || row >= layout->size || column >= layout->size)
        return NO_POINT;
    return point_at(layout->size, row, column);
}
