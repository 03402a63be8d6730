/* A record that the page has opened. The page names its nodes by their ids. */
#pragma once

#include "sgf/replay.h"
#include "wasm/calls.h"

struct PageRecord {
    SgfRecord sgf;
    SgfProblems problems; /* of its text */
};

/* When these fail, with NULL and false, the call throws. `node` may be NULL. */
SgfNode *record_node(const PageRecord *record, int id);
bool record_replay(const SgfNode *node, SgfPosition *position, SgfProblems *problems);

PageProblems page_problems(const SgfProblems *problems);
