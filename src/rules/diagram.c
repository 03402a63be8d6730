#include "rules/diagram.h"

static void append_columns(Buffer *out, const Board *board) {
    buffer_append_text(out, "  ");
    for (int column = 0; column < board->columns; column++)
        buffer_printf(out, " %c", point_name(board->size, column).text[0]);
}

void diagram_append(Buffer *out, const Board *board) {
    int size = board->size;
    append_columns(out, board);
    for (int row = 0; row < board->rows; row++) {
        buffer_printf(out, "\n%2d", board->rows - row);
        for (int column = 0; column < board->columns; column++)
            buffer_printf(out, " %c", ".XO"[board->stone[point_at(size, row, column)]]);
        buffer_printf(out, " %d", board->rows - row);
    }
    buffer_append_char(out, '\n');
    append_columns(out, board);
}
