/* Records for the review's tests. */
#pragma once

#include "sgf/replay.h"

/* The text must open. */
SgfRecord parsed(const char *text);

/* The position at the end of the first game's main line. */
void replay_all(const SgfRecord *record, SgfPosition *position);
