#include "rules/options.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "rules/ruleset.h"

#define FIELD(name) offsetof(Rules, name)

const RuleOption RULE_OPTIONS[] = {
    {"size", "size", RULE_INTEGER, FIELD(size), .has_sgf_property = true},
    {"ruleset", "ruleset", RULE_CHOICE, FIELD(ruleset), RULESET_NAMES},
    {"handicap", "handicap", RULE_INTEGER, FIELD(handicap), .has_sgf_property = true},
    {"komi", "komi", RULE_HALVES, FIELD(komi_halves), .has_sgf_property = true,
     .is_about_count = true},
    {"counting", "counting", RULE_CHOICE, FIELD(counting), COUNTING_NAMES, .has_sgf_property = true,
     .is_about_count = true},
    {"agreeDead", "agree-dead", RULE_FLAG, FIELD(agree_dead), .is_about_count = true},
    {"firstCapture", "first-capture", RULE_FLAG, FIELD(first_capture)},
    {"ko", "ko", RULE_CHOICE, FIELD(ko), KO_NAMES, .is_detail = true},
    {"suicide", "suicide", RULE_FLAG, FIELD(suicide), .is_detail = true},
    {"compensation", "compensation", RULE_CHOICE, FIELD(compensation), COMPENSATION_NAMES,
     .is_detail = true},
    {"columns", "columns", RULE_INTEGER, FIELD(columns), .has_sgf_property = true,
     .is_board = true},
    {"rows", "rows", RULE_INTEGER, FIELD(rows), .has_sgf_property = true, .is_board = true},
    {NULL},
};
_Static_assert(COUNT_OF(RULE_OPTIONS) - 1 <= MAX_RULE_OPTIONS, "raise MAX_RULE_OPTIONS");
_Static_assert(sizeof(Counting) == sizeof(int), "a choice is copied as an int");

int rule_get(const Rules *rules, const RuleOption *option) {
    const char *field = (const char *)rules + option->offset;
    if (option->kind == RULE_FLAG)
        return *(const bool *)field;
    int value;
    memcpy(&value, field, sizeof value);
    return value;
}

void rule_set(Rules *rules, const RuleOption *option, int value) {
    char *field = (char *)rules + option->offset;
    if (option->kind == RULE_FLAG)
        *(bool *)field = value;
    else
        memcpy(field, &value, sizeof value);
}

static bool is_number(const RuleOption *option) {
    return option->kind == RULE_INTEGER || option->kind == RULE_HALVES;
}

static double number_of(const RuleOption *option, int value) {
    return option->kind == RULE_HALVES ? value / 2.0 : value;
}

bool rules_equal(const Rules *a, const Rules *b) {
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++)
        if (rule_get(a, option) != rule_get(b, option))
            return false;
    return true;
}

unsigned rules_variant(const Rules *rules) {
    enum { MOST_CHOICES = 7 }; /* odd, so that no option is ever shifted out */
    unsigned variant = 0;
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++)
        if (!is_number(option))
            variant = variant * MOST_CHOICES + (unsigned)rule_get(rules, option);
    return variant;
}

RuleText rule_to_text(const Rules *rules, const RuleOption *option) {
    RuleText out = {""};
    int value = rule_get(rules, option);
    if (value == 0)
        return out;
    if (option->kind == RULE_FLAG)
        snprintf(out.text, sizeof out.text, "%s", option->word);
    else if (option->kind == RULE_CHOICE)
        snprintf(out.text, sizeof out.text, "%s=%s", option->word, option->choices[value]);
    else if (option->kind == RULE_INTEGER)
        snprintf(out.text, sizeof out.text, "%s=%d", option->word, value);
    else
        snprintf(out.text, sizeof out.text, "%s=%s", option->word, halves_name(value).text);
    return out;
}

/* `rest` is what follows the option's word. */
static bool read_value(const RuleOption *option, const char *rest, int *value) {
    if (option->kind == RULE_FLAG) {
        *value = true;
        return *rest == '\0';
    }
    if (*rest++ != '=')
        return false;
    if (option->kind == RULE_CHOICE) {
        *value = text_find(rest, option->choices);
        return *value >= 0;
    }
    if (option->kind == RULE_INTEGER)
        return text_to_int(rest, value);
    double points;
    return text_to_number(rest, &points) && komi_to_halves(points, value);
}

bool rule_from_text(Rules *rules, const RuleOption *option, const char *text) {
    size_t length = strlen(option->word);
    int value;
    if (strncmp(text, option->word, length) != 0 || !read_value(option, text + length, &value))
        return false;
    rule_set(rules, option, value);
    return true;
}

RulesText rules_to_text(const Rules *rules) {
    RulesText out = {""};
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++) {
        RuleText one = rule_to_text(rules, option);
        size_t length = strlen(out.text);
        if (one.text[0])
            snprintf(out.text + length, sizeof out.text - length, length ? " %s" : "%s", one.text);
    }
    return out;
}

static bool read_any_option(Rules *rules, const char *text) {
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++)
        if (rule_from_text(rules, option, text))
            return true;
    return false;
}

bool rules_from_text(const char *text, Rules *rules) {
    *rules = (Rules){0};
    while (*text) {
        RuleText one = {""};
        size_t length = strcspn(text, " ");
        if (length >= sizeof one.text)
            return false;
        memcpy(one.text, text, length);
        if (!read_any_option(rules, one.text))
            return false;
        text += length + (text[length] == ' ');
    }
    return true;
}

void write_rules(JsonWriter *json, const Rules *rules) {
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++) {
        int value = rule_get(rules, option);
        if (option->is_board)
            continue;
        if (is_number(option))
            write_number(json, option->name, number_of(option, value), 1);
        else if (option->kind == RULE_FLAG)
            write_bool(json, option->name, value);
        else
            write_string(json, option->name, option->choices[value]);
    }
}

static RuleTerm term_of(const RuleOption *option, int value, bool is_usual) {
    if (is_number(option))
        return (RuleTerm){option->name, NULL, number_of(option, value), option->name};
    if (option->kind == RULE_FLAG)
        return (RuleTerm){option->name, value ? "on" : "off", 0,
                          value && !is_usual ? option->name : NULL};
    const char *choice = option->choices[value];
    return (RuleTerm){option->name, choice, 0, is_usual ? NULL : choice};
}

int rules_terms(const Rules *rules, RuleTerm *terms) {
    const Rules preset = rules_preset(rules->ruleset, rules->size, rules->handicap);
    Rules told = rules_with_marking(rules, rules_have_marking(rules));
    int count = 0;
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++) {
        int value = rule_get(&told, option);
        bool is_usual = value == rule_get(&preset, option) && option->offset != FIELD(ruleset);
        bool bears = option->is_about_count ? !rules_is_capture_go(rules) : value != 0;
        if (option->is_detail)
            bears = !is_usual;
        if (bears && option->offset != FIELD(size) && !option->is_board)
            terms[count++] = term_of(option, value, is_usual);
    }
    return count;
}
