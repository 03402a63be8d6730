/* A game's tree laid out on a grid: a node's column is its depth, and a line keeps to one row.
 *
 * A variation leaves its parent straight down the parent's column, and takes the last row aslant.
 * No two nodes share a cell, and no such branch runs through one. */
#pragma once

#include "sgf/tree.h"

typedef struct {
    const SgfNode *node;
    int column, row;
    int parent_row;
    int number; /* of the last move played */
} OutlineCell;

/* By place, parents first. The caller frees them; NULL when out of memory. */
OutlineCell *outline_of(const SgfRecord *record, int *count);
