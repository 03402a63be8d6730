/* A study that the page has opened. */
#pragma once

#include "study/study.h"
#include "wasm/record.h"

struct PageStudy {
    PageRecord record;
    Study state; /* of that record */
};
