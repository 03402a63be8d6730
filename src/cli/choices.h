/* Option values that several commands take. */
#pragma once

#include "rules/rules.h"

enum { NOT_GIVEN = -1 };

/* What --rules and --counting make of a new game; either may be NOT_GIVEN. */
Rules rules_chosen(int ruleset, int counting, int size, int handicap);

bool check_level(const char *level, Error *error);
bool check_language(const char *language, Error *error);
