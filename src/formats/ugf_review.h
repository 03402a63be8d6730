/* Inside formats: the commentary in Pandanet's records. Each takes the lines of its sections, once
 * the main line has been read. */
#pragma once

#include "formats/draft.h"

/* [Figure]: comments by the move's number. Its diagrams are left out. */
void ugf_read_figures(Lines figures, Draft *draft);

/* [ReviewNode] and [ReviewComment]: the game again, with variations, and comments on its nodes. */
void ugf_read_review(Lines nodes, Lines comments, Draft *draft);
