/* The network and the search of the worker's instance. They are there whenever a job runs. */
#pragma once

#include "search/search.h"

Evaluator *engine_evaluator(void);
Search *engine_search(void);
