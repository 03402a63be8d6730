/* Choosing, from all that is found, a few clear and different puzzles of each task and grade. */
#pragma once

#include "base/buffer.h"
#include "scene.h"

typedef struct Collection Collection;

/* NULL when out of memory; released by free. */
Collection *collection_new(void);

/* Keeps the find if it is sound, and clearer than one that it would replace. */
void collection_offer(Collection *collection, const Find *find);

/* Appends the lines of puzzles.txt. */
void collection_write(const Collection *collection, Buffer *out);
