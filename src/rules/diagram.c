#include "rules/diagram.h"

static void append_columns(Buffer *out, int size) {
    buffer_append_text(out, "  ");
    for (int column = 0; column < size; column++)
        buffer_printf(out, " %c", point_name(size, column).text[0]);
}

void diagram_append(Buffer *out, const Board *board) {
    int size = board->size;
    append_columns(out, size);
    for (int row = 0; row < size; row++) {
        buffer_printf(out, "\n%2d", size - row);
        for (int column = 0; column < size; column++)
            buffer_printf(out, " %c", ".XO"[board->stone[point_at(size, row, column)]]);
        buffer_printf(out, " %d", size - row);
    }
    buffer_append_char(out, '\n');
    append_columns(out, size);
}
