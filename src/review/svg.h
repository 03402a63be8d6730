/* Inside the review: the pictures of its HTML page, whose style sheet colours them. */
#pragma once

#include "base/buffer.h"
#include "review/moments.h"

/* The lead, move by move, with a dot for each of the moments. */
void svg_lead_graph(const Review *review, const Moments *moments, Buffer *out);

/* `before` the step's move, which is ringed, with the better line numbered. */
void svg_moment(const Board *before, const ReviewStep *step, Buffer *out);
