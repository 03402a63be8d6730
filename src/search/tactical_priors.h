/* What the search knows for certain and the network does not, added to the network's priors. */
#pragma once

#include "search/evaluation.h"
#include "search/position.h"

void priors_apply_tactics(Priors *priors, const Position *position);
