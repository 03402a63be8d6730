/* The fields of Rules as one table. Every form of the rules derives from it, so none names them:
 * text, JSON, SGF, the database, the protocol, what players are told, and equality. */
#pragma once

#include <stddef.h>

#include "base/json_writer.h"
#include "rules/rules.h"

enum { MAX_RULE_OPTIONS = 16 };

typedef enum { RULE_INTEGER, RULE_HALVES, RULE_FLAG, RULE_CHOICE } RuleKind;

typedef struct {
    const char *name; /* in JSON and the keys of locales/: "agreeDead" */
    const char *word; /* in text and SGF: "agree-dead" */
    RuleKind kind;
    size_t offset;
    const char *const *choices; /* of a RULE_CHOICE, ended by NULL */
    bool has_sgf_property;      /* else a record keeps it among our own words */
    bool is_about_count;        /* so it means nothing in Capture Go */
    bool is_detail;             /* players are told of it only where it departs from the rule set */
    bool is_board;              /* a rectangle's side, which only records have */
} RuleOption;

/* Ended by one without a name. */
extern const RuleOption RULE_OPTIONS[];

/* A number, halves, 0 or 1, or a choice's index. */
int rule_get(const Rules *rules, const RuleOption *option);
void rule_set(Rules *rules, const RuleOption *option, int value);

bool rules_equal(const Rules *a, const Rules *b);

/* Tells apart the ways to play on one board with one komi; 0 for the plainest. */
unsigned rules_variant(const Rules *rules);

typedef struct {
    char text[48];
} RuleText;

/* "komi=5.5", "counting=enclosed", "agree-dead"; or "" for an option that is zero. */
RuleText rule_to_text(const Rules *rules, const RuleOption *option);

/* False, changing nothing, unless `text` gives this option a value. */
bool rule_from_text(Rules *rules, const RuleOption *option, const char *text);

typedef struct {
    char text[MAX_RULE_OPTIONS * sizeof(RuleText)];
} RulesText;

/* Each option's text, parted by spaces: "size=9 komi=5.5 agree-dead". */
RulesText rules_to_text(const Rules *rules);

/* False if any word is unknown. What is not named is zero, and rules_check is left to the caller.
 */
bool rules_from_text(const char *text, Rules *rules);

/* Every option but a rectangle's sides, as members of the object that is being written. */
void write_rules(JsonWriter *json, const Rules *rules);

/* An option as players are told of it. The size, which they always are, is left to the caller. */
typedef struct {
    const char *name;
    const char *choice;  /* a choice's word, or "on" or "off"; NULL for a number */
    double number;       /* fills the blank `name` in the summary */
    const char *summary; /* ends its key "game.summary."; NULL if it goes without saying */
} RuleTerm;

/* Fills at most MAX_RULE_OPTIONS with those that bear on this game, and returns how many. */
int rules_terms(const Rules *rules, RuleTerm *terms);
