/* KataGo's analysis protocol: a query in JSON on each line, and responses as they are ready. */
#pragma once

#include <stdio.h>

#include "analysis/settings.h"
#include "engine/engine.h"

/* Serves the descriptor `input` until its end, and then, unless it `abandons`, finishes the work
 * that was asked for. */
bool analysis_serve(Engine *engine, const AnalysisSettings *settings, bool abandons, int input,
                    FILE *output, Error *error);
