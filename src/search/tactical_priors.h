/* What the search knows for certain and the network does not, added to the network's priors. */
#pragma once

#include "rules/position.h"
#include "search/expansion.h"

void priors_apply_tactics(Priors *priors, const Position *position);
