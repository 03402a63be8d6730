#include "cli/choices.h"

#include "player/level.h"
#include "rules/ruleset.h"
#include "words/words.h"

Rules rules_chosen(int ruleset, int counting, int size, int handicap) {
    Rules rules = rules_preset(ruleset == NOT_GIVEN ? RULESET_NEFES : ruleset, size, handicap);
    if (counting != NOT_GIVEN)
        rules.counting = counting;
    return rules;
}

bool check_level(const char *level, Error *error) {
    return rung_parse(level) != 0 ||
           error_set(error, "--level needs easy, medium, hard or %d to %d, not '%s'", RUNG_LOWEST,
                     RUNG_HARD, level);
}

bool check_language(const char *language, Error *error) {
    return words_exist(language) ||
           error_set(error, "--lang needs az, en, tr or ru, not '%s'", language);
}
