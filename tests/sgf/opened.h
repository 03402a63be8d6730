/* Opens records that are written out in a test. */
#pragma once

#include "sgf/parse.h"
#include "sgf/replay.h"

typedef struct {
    SgfRecord record;
    SgfNode *root;
    SgfPosition end; /* of the first game's main line */
    SgfProblems problems;
} Opened;

/* `text` must open. The result lasts until the next call. */
Opened *open_text(const char *text);

/* The problems, in English and joined by " | ". */
void assert_problems_read(const SgfProblems *problems, const char *expected);

/* Whatever line breaks lie between its properties. */
void assert_written_as(const SgfRecord *record, const char *expected);
