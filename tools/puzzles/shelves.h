/* What has been kept so far, so that no kind of puzzle swamps the rest and none comes twice. */
#pragma once

#include <stdio.h>

#include "find.h"

typedef struct Shelves Shelves;

/* NULL when out of memory; released by free. */
Shelves *shelves_new(void);

/* How many are kept with the puzzle's motif and length; or with its task. */
int shelves_count_alike(const Shelves *shelves, const Puzzle *puzzle);
int shelves_count_task(const Shelves *shelves, Task task);

/* Whether one of its task has the same stones around its first move, however the board is turned.
 */
bool shelves_have_shape(const Shelves *shelves, const Puzzle *puzzle);

/* Whether its game has given one of its motif. */
bool shelves_have_sibling(const Shelves *shelves, const Find *find);

/* True the first time that a game proposes this task, shape and first move. */
bool shelves_try(Shelves *shelves, const Find *find);

void shelves_add(Shelves *shelves, const Find *find);

/* A find is a line of puzzles.txt, followed by its game and its right first moves. */
void find_write(const Find *find, FILE *file);
bool find_read(FILE *file, Find *find);
