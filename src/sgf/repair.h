/* Brings a freshly parsed game into FF[4]'s form, so that the rest of this folder, and any program
 * that reads what we write, meets one spelling of each thing. */
#pragma once

#include "sgf/problem.h"
#include "sgf/tree.h"

/* Reports at `place`, where the game begins. False if the game cannot be played here. */
bool sgf_repair(SgfRecord *record, SgfNode *root, SgfProblem place, SgfProblems *problems);
