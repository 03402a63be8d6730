/* The computer's strengths: a ladder of rungs, three of which are the named levels. */
#pragma once

#include "rules/point.h"

enum { RUNG_LOWEST = 1, RUNG_EASY = 2, RUNG_MEDIUM = 6, RUNG_HARD = 15 };

/* "easy", "medium" and "hard", ended by NULL. */
extern const char *const LEVEL_NAMES[];

/* The rung for a level's name or for a rung's number; 0 for anything else. */
int rung_parse(const char *text);
