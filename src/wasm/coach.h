/* The coach's reasons as the page takes them. */
#pragma once

#include "coach/reason.h"
#include "wasm/calls.h"

PageReason page_reason(const Reason *reason, int size);
