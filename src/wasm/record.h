/* A record that the page has opened. The page names its nodes by their ids. */
#pragma once

#include "sgf/replay.h"
#include "wasm/calls.h"

struct PageRecord {
    SgfRecord sgf;
    SgfProblems problems; /* of its text */
    bool is_converted;    /* from a text that is not plain SGF */
};

/* When these fail, with NULL and false, the call throws. `node` may be NULL. */
SgfNode *record_node(const PageRecord *record, int id);
bool record_replay(const SgfNode *node, SgfPosition *position, SgfProblems *problems);

PageProblems page_problems(const SgfProblems *problems);
PageGameInfo page_game_info(const SgfNode *root);

/* What the node has drawn on its `board`, and what its line has left there. */
PageDrawing record_drawing(const SgfNode *node, const Board *board);
