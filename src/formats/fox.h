/* Inside formats: the Fox server's SGF. */
#pragma once

#include "sgf/tree.h"

/* Fox may write a handicap as Black's first moves, and with HA[0]. Makes those the setup stones and
 * the HA that they stand for. False if the game needed no change. */
bool fox_mend_handicap(SgfRecord *record, SgfNode *root);
