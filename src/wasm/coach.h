/* The coach and its reasons, for the page. */
#pragma once

#include "coach/advice.h"
#include "wasm/calls.h"

PageReason page_reason(const Reason *reason, int size);

Coach page_coach(const PageEngine *engine, const Game *game);
