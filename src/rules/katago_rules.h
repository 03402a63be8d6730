/* Rules in the words of KataGo's protocols. */
#pragma once

#include "base/json_writer.h"
#include "rules/rules.h"

/* Rules that are being given field by field. `agree_dead` stands for friendlyPassOk. */
typedef struct {
    Rules rules;
    bool names_tax, taxes_seki;
} KatagoRules;

/* As KataGo takes the fields that are left out. */
KatagoRules katago_rules_blank(void);

bool katago_rules_set(KatagoRules *asked, const char *key, const char *value, Error *error);

/* Refuses a mixture that we cannot count, and names the rules. */
bool katago_rules_finish(KatagoRules *asked, Error *error);

/* For 19x19. Under KataGo's names, "chinese" has the simple ko rule. */
bool rules_named(const char *name, bool is_katago, Rules *rules, Error *error);

void write_katago_rules(JsonWriter *json, const Rules *rules, bool allows_friendly_pass);
