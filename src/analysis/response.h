/* What a search has found, as KataGo would report it. */
#pragma once

#include "analysis/agenda.h"
#include "base/buffer.h"
#include "search/search.h"

typedef struct {
    const Task *task;
    const Search *search; /* with a visit; NULL if the task never began */
    Evaluator *evaluator;
    const Position *position;
    bool is_final;
} Findings;

void response_write(Buffer *out, const Findings *findings);
