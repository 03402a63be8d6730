#include "server/protocol/settings.h"

#include "rules/options.h"
#include "rules/ruleset.h"
#include "server/protocol/optional.h"

static Timing read_timing(Fields *settings) {
    Fields clock = object_field(settings, "clock");
    Timing timing = {clock.object ? word_field(&clock, "type", TIMING_NAMES) : TIMING_NONE};
    if (timing.kind != TIMING_NONE) {
        timing.main_seconds = integer_field(&clock, "main");
        timing.extra_seconds =
            integer_field(&clock, timing.kind == TIMING_FISCHER ? "increment" : "period");
        timing.periods = timing.kind == TIMING_FISCHER ? 0 : integer_field(&clock, "periods");
    }
    settings->failed |= clock.failed;
    return timing;
}

static int rule_field(Fields *settings, const RuleOption *option) {
    switch (option->kind) {
    case RULE_INTEGER:
        return integer_field(settings, option->name);
    case RULE_HALVES:
        return halves_field(settings, option->name);
    case RULE_FLAG:
        return flag_field(settings, option->name);
    default:
        return word_field(settings, option->name, option->choices);
    }
}

static Rules read_rules(Fields *settings) {
    bool is_named = field(settings, "ruleset");
    Rules rules = rules_preset(
        is_named ? word_field(settings, "ruleset", RULESET_NAMES) : RULESET_NEFES, 9, 0);
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++)
        if (field(settings, option->name))
            rule_set(&rules, option, rule_field(settings, option));
    if (!field(settings, "komi"))
        rules.komi_halves = rules_usual_komi_halves(&rules);
    return rules;
}

bool read_settings(Fields *message, Terms *terms) {
    Fields settings = object_field(message, "settings");
    Rules rules = read_rules(&settings);
    *terms = (Terms){rules, read_timing(&settings)};
    return !settings.failed && terms_check(terms, message->detail);
}

void write_settings(JsonWriter *json, const Terms *terms) {
    const Timing *timing = &terms->timing;
    write_object_start(json, "settings");
    write_rules(json, &terms->rules);
    if (write_object_if(json, "clock", timing->kind != TIMING_NONE)) {
        write_string(json, "type", TIMING_NAMES[timing->kind]);
        write_int(json, "main", timing->main_seconds);
        write_int(json, timing->kind == TIMING_FISCHER ? "increment" : "period",
                  timing->extra_seconds);
        if (timing->kind == TIMING_BYOYOMI)
            write_int(json, "periods", timing->periods);
        write_object_end(json);
    }
    write_object_end(json);
}
