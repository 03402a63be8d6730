/* A review's wording, as the page gets it. */
#pragma once

#include "review/wording.h"
#include "wasm/calls.h"

SentenceList page_passage(Passage passage);
PageSentence page_sentence(Sentence sentence);
