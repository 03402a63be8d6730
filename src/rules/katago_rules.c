#include "rules/katago_rules.h"

#include "base/text.h"
#include "rules/options.h"
#include "rules/ruleset.h"

/* KataGo's words, indexed by our enums. It has none for counting enclosed points alone. */
static const char *const SCORINGS[] = {"AREA", "ENCLOSED", "TERRITORY", NULL};
static const char *const KOS[] = {"POSITIONAL", "SITUATIONAL", "SIMPLE", NULL};
static const char *const BONUSES[] = {"N", "N-1", "0", NULL};
static const char *const TAXES[] = {"NONE", "SEKI", NULL}, *const TRUTHS[] = {"false", "true",
                                                                              NULL};

KatagoRules katago_rules_blank(void) {
    return (KatagoRules){rules_preset(RULESET_TROMP_TAYLOR, MAX_SIZE, 0)};
}

bool katago_rules_set(KatagoRules *asked, const char *key, const char *value, Error *error) {
    static const char *const ONLY_FALSE[] = {"false", NULL};
    enum { KO, SCORING, TAX, SUICIDE, BONUS, FRIENDLY_PASS, BUTTON };
    static const char *const KEYS[] = {
        "ko",        "scoring", "tax", "suicide", "whiteHandicapBonus", "friendlyPassOk",
        "hasButton", NULL};
    static const char *const *const WORDS[] = {KOS,     SCORINGS, TAXES,     TRUTHS,
                                               BONUSES, TRUTHS,   ONLY_FALSE};
    int field = text_find(key, KEYS);
    if (field < 0)
        return error_set(error, "unknown rule '%s'", key);
    int index = text_find(value, WORDS[field]);
    if (index < 0)
        return error_set(error, "unsupported rules: %s cannot be '%s'", key, value);
    Rules *rules = &asked->rules;
    if (field == KO)
        rules->ko = index;
    else if (field == SCORING)
        rules->counting = index;
    else if (field == TAX)
        asked->names_tax = true, asked->taxes_seki = index;
    else if (field == SUICIDE)
        rules->suicide = index;
    else if (field == BONUS)
        rules->compensation = index;
    else if (field == FRIENDLY_PASS)
        rules->agree_dead = index;
    return true;
}

/* Rules that are given field by field take the name of a rule set that they match. */
static Ruleset name_for(const Rules *rules) {
    for (Ruleset ruleset = RULESET_NEFES; RULESET_NAMES[ruleset]; ruleset++) {
        Rules preset = rules_switched_to(rules, ruleset);
        preset.ruleset = rules->ruleset;
        preset.komi_halves = rules->komi_halves;
        if (rules_equal(&preset, rules))
            return ruleset;
    }
    return rules_count_prisoners(rules) ? RULESET_JAPANESE : RULESET_NEFES;
}

bool katago_rules_finish(KatagoRules *asked, Error *error) {
    if (asked->names_tax && asked->taxes_seki != rules_count_prisoners(&asked->rules))
        return error_set(
            error,
            "unsupported rules: tax is SEKI with TERRITORY scoring, and NONE with any other");
    asked->rules.ruleset = name_for(&asked->rules);
    return true;
}

bool rules_named(const char *name, bool is_katago, Rules *rules, Error *error) {
    Ruleset ruleset;
    if (!ruleset_parse(name, &ruleset))
        return error_set(error,
                         "unknown rules '%s': try japanese, korean, chinese, aga, "
                         "new-zealand, tromp-taylor or nefes",
                         name);
    *rules = rules_preset(ruleset, MAX_SIZE, 0);
    if (is_katago && text_equals_ignoring_case(name, "chinese"))
        rules->ko = KO_SIMPLE; /* as tournaments play it; "chinese-kgs" is as it is written */
    return true;
}

void write_katago_rules(JsonWriter *json, const Rules *rules, bool allows_friendly_pass) {
    write_object_start(json, NULL);
    write_bool(json, "friendlyPassOk", allows_friendly_pass);
    write_bool(json, "hasButton", false);
    write_string(json, "ko", KOS[rules->ko]);
    write_string(json, "scoring", SCORINGS[rules->counting]);
    write_bool(json, "suicide", rules->suicide);
    write_string(json, "tax", TAXES[rules_count_prisoners(rules)]);
    write_string(json, "whiteHandicapBonus",
                 BONUSES[rules_count_stones(rules) ? rules->compensation : COMPENSATION_NONE]);
    write_object_end(json);
}
