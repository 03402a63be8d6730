/* Reads SGF as programs really write it, without recursion and in linear time. */
#pragma once

#include <stddef.h>

#include "sgf/problem.h"
#include "sgf/tree.h"

/* Fills an empty `record` from UTF-8 text (see encoding.h). It then holds at least one game, all of
 * them playable and in FF[4]'s form, and `problems` holds the warnings. On failure the record
 * stays empty, and the only problem is the cause. */
bool sgf_parse(const char *text, size_t length, SgfRecord *record, SgfProblems *problems);
