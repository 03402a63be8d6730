/* A review as JSON, for `nefes review --json`. See docs/review.md. */
#pragma once

#include "base/json_writer.h"
#include "review/moments.h"

/* The keys of a finished review, into the object that is open. Points are names, such as "E5". */
void write_review(JsonWriter *json, const Review *review, Colour learner);
