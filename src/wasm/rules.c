/* The rules as one value, and the page's questions about them. */
#include "rules/options.h"
#include "rules/ruleset.h"
#include "wasm/calls.h"

Rules call_rules_default(int size, int handicap) {
    return rules_default(size, handicap);
}

Rules call_rules_checked(const Rules *rules) {
    Error error;
    if (!rules_check(rules, &error))
        reply_failure(error.text);
    return *rules;
}

Rules call_rules_for_new_game(const Rules *rules) {
    return rules_for_new_game(rules);
}

Rules call_rules_switched_to(const Rules *rules, Ruleset ruleset) {
    return rules_switched_to(rules, ruleset);
}

Rules call_rules_with_handicap(const Rules *rules, int handicap) {
    return rules_with_handicap(rules, handicap);
}

bool call_rules_equal(const Rules *one, const Rules *other) {
    return rules_equal(one, other);
}

int call_rules_handicap_limit(int size) {
    return handicap_limit(size);
}

bool call_rules_count_stones(const Rules *rules) {
    return rules_count_stones(rules);
}

bool call_rules_count_prisoners(const Rules *rules) {
    return rules_count_prisoners(rules);
}

bool call_rules_is_capture_go(const Rules *rules) {
    return rules_is_capture_go(rules);
}

RuleTermList call_rules_terms(const Rules *rules) {
    RuleTerm terms[MAX_RULE_OPTIONS];
    int count = rules_terms(rules, terms);
    RuleTermList list = {0};
    for (int i = 0; i < count; i++)
        APPEND(list, terms[i]);
    return list;
}
