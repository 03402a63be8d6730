/* The record that the page has opened. The page names its nodes by their ids. */
#pragma once

#include "sgf/replay.h"

SgfRecord *open_record(void);

/* When these fail, with NULL and false, the call throws. `node` may be NULL. */
SgfNode *record_node(int id);
bool record_replay(const SgfNode *node, SgfPosition *position, SgfProblems *problems);

/* Keys of the object that is open: "problems" and "problemsLeftOut"; "rules". */
void reply_problems(const SgfProblems *problems);
void reply_rules(const Rules *rules);
