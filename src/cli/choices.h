/* Option values that several commands take. */
#pragma once

#include "base/error.h"

bool check_level(const char *level, Error *error);
bool check_language(const char *language, Error *error);
