/* A match's results, for people and for programs. */
#pragma once

#include "match/results.h"

/* One line, without its newline. */
void report_game(const Match *match, int index, Buffer *out);

void report_text(const MatchSettings *settings, const Match *match, Buffer *out);
void report_json(const MatchSettings *settings, const Match *match, Buffer *out);
