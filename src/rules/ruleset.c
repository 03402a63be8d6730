#include "rules/ruleset.h"

#include <string.h>

#include "base/text.h"

typedef struct {
    const char *record_name;
    Counting counting;
    KoRule ko;
    Compensation compensation;
    int komi_halves;
    bool suicide, agree_dead;
} Preset;

static const Preset PRESETS[] = {
    [RULESET_NEFES] = {"Chinese", COUNTING_AREA, KO_POSITIONAL, COMPENSATION_EACH, 11},
    [RULESET_JAPANESE] = {"Japanese", COUNTING_TERRITORY, KO_SIMPLE, COMPENSATION_NONE, 13,
                          .agree_dead = true},
    [RULESET_KOREAN] = {"Korean", COUNTING_TERRITORY, KO_SIMPLE, COMPENSATION_NONE, 13,
                        .agree_dead = true},
    [RULESET_CHINESE] = {"Chinese", COUNTING_AREA, KO_POSITIONAL, COMPENSATION_EACH, 15,
                         .agree_dead = true},
    [RULESET_AGA] = {"AGA", COUNTING_AREA, KO_SITUATIONAL, COMPENSATION_ALL_BUT_ONE, 15,
                     .agree_dead = true},
    [RULESET_NEW_ZEALAND] = {"NZ", COUNTING_AREA, KO_SITUATIONAL, COMPENSATION_NONE, 14,
                             .suicide = true, .agree_dead = true},
    [RULESET_TROMP_TAYLOR] = {"Tromp-Taylor", COUNTING_AREA, KO_POSITIONAL, COMPENSATION_NONE, 15,
                              .suicide = true},
};

Rules rules_under(const Rules *rules, Ruleset ruleset) {
    const Preset *preset = &PRESETS[ruleset];
    Rules changed = *rules;
    changed.ruleset = ruleset;
    changed.counting = preset->counting;
    changed.ko = preset->ko;
    changed.suicide = preset->suicide;
    changed.compensation = preset->compensation;
    return changed;
}

Rules rules_switched_to(const Rules *rules, Ruleset ruleset) {
    Rules changed = rules_under(rules, ruleset);
    changed.agree_dead = PRESETS[ruleset].agree_dead;
    if (rules->komi_halves == rules_usual_komi_halves(rules))
        changed.komi_halves = rules_usual_komi_halves(&changed);
    return changed;
}

Rules rules_preset(Ruleset ruleset, int size, int handicap) {
    Rules ours = rules_default(size, handicap);
    return rules_switched_to(&ours, ruleset);
}

int ruleset_komi_halves(Ruleset ruleset) {
    return PRESETS[ruleset].komi_halves;
}

/* Letters alone, in lower case. The British and French rules are the AGA's. */
static const struct {
    const char *name;
    Ruleset ruleset;
} ALIASES[] = {
    {"nefes", RULESET_NEFES},
    {"japanese", RULESET_JAPANESE},
    {"japan", RULESET_JAPANESE},
    {"jp", RULESET_JAPANESE},
    {"jpn", RULESET_JAPANESE},
    {"korean", RULESET_KOREAN},
    {"korea", RULESET_KOREAN},
    {"kr", RULESET_KOREAN},
    {"chinese", RULESET_CHINESE},
    {"china", RULESET_CHINESE},
    {"cn", RULESET_CHINESE},
    {"chineseogs", RULESET_CHINESE},
    {"chinesekgs", RULESET_CHINESE},
    {"aga", RULESET_AGA},
    {"bga", RULESET_AGA},
    {"french", RULESET_AGA},
    {"newzealand", RULESET_NEW_ZEALAND},
    {"nz", RULESET_NEW_ZEALAND},
    {"tromptaylor", RULESET_TROMP_TAYLOR},
    {"tt", RULESET_TROMP_TAYLOR},
};

bool ruleset_parse(const char *name, Ruleset *ruleset) {
    char letters[32] = "";
    for (size_t length = 0; *name && length < sizeof letters - 1; name++)
        if (ascii_lower(*name) >= 'a' && ascii_lower(*name) <= 'z')
            letters[length++] = ascii_lower(*name);
    char *suffix = strstr(letters, "rule");
    if (suffix)
        *suffix = '\0';
    for (int i = 0; i < COUNT_OF(ALIASES); i++) {
        if (strcmp(letters, ALIASES[i].name) == 0) {
            *ruleset = ALIASES[i].ruleset;
            return true;
        }
    }
    return false;
}

const char *rules_record_name(const Rules *rules) {
    if (rules->counting == PRESETS[rules->ruleset].counting)
        return PRESETS[rules->ruleset].record_name;
    if (rules->counting == COUNTING_ENCLOSED)
        return "Enclosed";
    return PRESETS[rules_count_prisoners(rules) ? RULESET_JAPANESE : RULESET_CHINESE].record_name;
}
