#include "review/parsed.h"

#include <string.h>

#include "sgf/parse.h"
#include "support/test.h"

SgfRecord parsed(const char *text) {
    SgfRecord record = {0};
    SgfProblems problems = {0};
    assert_true(sgf_parse(text, strlen(text), &record, &problems));
    return record;
}

void replay_all(const SgfRecord *record, SgfPosition *position) {
    assert_true(sgf_replay_to_end(record->first_game, position, NULL));
}
