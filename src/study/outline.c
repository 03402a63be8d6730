#include "study/outline.h"

#include <stdlib.h>

/* Takes the highest row in which the whole line from `first` fits. */
static int take_row(const SgfNode *first, int column, int *free_row) {
    int end = column, row = 0;
    for (const SgfNode *node = first; node; node = node->child, end++)
        if (free_row[end] > row)
            row = free_row[end];
    for (int at = column; at < end; at++)
        free_row[at] = row + 1;
    if (column > 0 && free_row[column - 1] < row)
        free_row[column - 1] = row;
    return row;
}

static OutlineCell cell_after(const OutlineCell *parent, const SgfNode *node, int *free_row) {
    OutlineCell cell = {node, parent->column + 1, parent->row, parent->row, parent->number};
    cell.number += sgf_values(node, "B") || sgf_values(node, "W");
    if (!node->parent || node->parent->child != node)
        cell.row = take_row(node, cell.column, free_row);
    return cell;
}

OutlineCell *outline_of(const SgfRecord *record, int *count) {
    static const OutlineCell BEFORE_ROOT = {.column = -1};
    OutlineCell *cells = calloc(record->node_count, sizeof *cells);
    int *places = calloc(record->node_count, sizeof *places); /* by id */
    int *free_row = calloc(record->node_count, sizeof *free_row);
    *count = 0;
    if (cells && places && free_row) {
        for (const SgfNode *node = record->first_game; node; node = sgf_walk(node)) {
            const OutlineCell *parent =
                node->parent ? &cells[places[node->parent->id]] : &BEFORE_ROOT;
            cells[*count] = cell_after(parent, node, free_row);
            places[node->id] = (*count)++;
        }
    } else {
        free(cells);
        cells = NULL;
    }
    free(places);
    free(free_row);
    return cells;
}
