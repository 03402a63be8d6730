/* KataGo's and KGS's commands for the rules. */
#include <string.h>

#include "base/json_writer.h"
#include "base/text.h"
#include "gtp/session.h"
#include "rules/options.h"
#include "rules/ruleset.h"

/* KataGo's words, indexed by our enums. It has none for counting enclosed points alone. */
static const char *const SCORINGS[] = {"AREA", "ENCLOSED", "TERRITORY", NULL};
static const char *const KOS[] = {"POSITIONAL", "SITUATIONAL", "SIMPLE", NULL};
static const char *const BONUSES[] = {"N", "N-1", "0", NULL};
static const char *const TAXES[] = {"NONE", "SEKI", NULL}, *const TRUTHS[] = {"false", "true",
                                                                              NULL};

enum { NOT_GIVEN = -1 };

typedef struct {
    Rules rules;
    int taxes_seki;
} Asked;

static bool read_word(Session *session, const char *key, const char *value,
                      const char *const *words, int *index) {
    *index = text_find(value, words);
    return *index >= 0 ||
           session_refuse(session, "unsupported rules: %s cannot be '%s'", key, value);
}

static bool read_field(Session *session, const char *key, const char *value, Asked *asked) {
    static const char *const ONLY_FALSE[] = {"false", NULL};
    enum { KO, SCORING, TAX, SUICIDE, BONUS, FRIENDLY_PASS, BUTTON };
    static const char *const KEYS[] = {
        "ko",        "scoring", "tax", "suicide", "whiteHandicapBonus", "friendlyPassOk",
        "hasButton", NULL};
    static const char *const *const WORDS[] = {KOS,     SCORINGS, TAXES,     TRUTHS,
                                               BONUSES, TRUTHS,   ONLY_FALSE};
    int field = text_find(key, KEYS), index;
    if (field < 0)
        return session_refuse(session, "unknown rule '%s'", key);
    if (!read_word(session, key, value, WORDS[field], &index))
        return false;
    Rules *rules = &asked->rules;
    if (field == KO)
        rules->ko = index;
    else if (field == SCORING)
        rules->counting = index;
    else if (field == TAX)
        asked->taxes_seki = index;
    else if (field == SUICIDE)
        rules->suicide = index;
    else if (field == BONUS)
        rules->compensation = index;
    else if (field == FRIENDLY_PASS)
        rules->agree_dead = index;
    return true;
}

/* The object is flat, and its strings are single words, so its punctuation only parts them. */
static bool read_object(Session *session, char *text, Asked *asked) {
    static const char PUNCTUATION[] = "{}\":, ";
    if (text[strlen(text) - 1] != '}')
        return session_refuse(session, "syntax error: the rules' JSON does not end");
    for (char *key = strtok(text, PUNCTUATION); key; key = strtok(NULL, PUNCTUATION)) {
        const char *value = strtok(NULL, PUNCTUATION);
        if (!value)
            return session_refuse(session, "syntax error: '%s' has no value", key);
        if (!read_field(session, key, value, asked))
            return false;
    }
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

static bool adopt(Session *session, const Rules *rules) {
    Rules before = session->game.rules;
    session->chosen_rules = *rules;
    session_adopt_rules(session, rules);
    if (!rules_equal(&before, &session->game.rules))
        session->loaded_result = (SgfStatedResult){0};
    return true;
}

static bool adopt_fields(Session *session, Asked *asked) {
    if (asked->taxes_seki != NOT_GIVEN && asked->taxes_seki != rules_count_prisoners(&asked->rules))
        return session_refuse(
            session,
            "unsupported rules: tax is SEKI with TERRITORY scoring, and NONE with any other");
    asked->rules.ruleset = name_for(&asked->rules);
    return adopt(session, &asked->rules);
}

static Rules preset(Ruleset ruleset) {
    return rules_preset(ruleset, MAX_SIZE, 0);
}

static bool set_by_name(Session *session, const char *name, bool is_katago) {
    Ruleset ruleset;
    if (!ruleset_parse(name, &ruleset))
        return session_refuse(session,
                              "unknown rules '%s': try japanese, korean, chinese, aga, "
                              "new-zealand, tromp-taylor or nefes",
                              name);
    Rules rules = preset(ruleset);
    if (is_katago && text_equals_ignoring_case(name, "chinese"))
        rules.ko = KO_SIMPLE; /* as tournaments play it; "chinese-kgs" is as it is written */
    return adopt(session, &rules);
}

bool gtp_kgs_rules(Session *session) {
    return set_by_name(session, session->request.arguments[0], false);
}

bool gtp_kata_set_rules(Session *session) {
    Buffer text = {0};
    gtp_request_join(&session->request, session->request.count, &text);
    Asked asked = {preset(RULESET_TROMP_TAYLOR), NOT_GIVEN}; /* KataGo's, for fields left out */
    bool is_set = buffer_text(&text)[0] == '{'
                      ? read_object(session, text.bytes, &asked) && adopt_fields(session, &asked)
                      : set_by_name(session, buffer_text(&text), true);
    buffer_free(&text);
    return is_set;
}

bool gtp_kata_set_rule(Session *session) {
    const char *const *arguments = session->request.arguments;
    Asked asked = {rules_with_marking(&session->game.rules, session->allows_friendly_pass),
                   NOT_GIVEN};
    return read_field(session, arguments[0], arguments[1], &asked) && adopt_fields(session, &asked);
}

bool gtp_kata_get_rules(Session *session) {
    const Rules *rules = &session->game.rules;
    JsonWriter json = {&session->reply};
    write_object_start(&json, NULL);
    write_bool(&json, "friendlyPassOk", session->allows_friendly_pass);
    write_bool(&json, "hasButton", false);
    write_string(&json, "ko", KOS[rules->ko]);
    write_string(&json, "scoring", SCORINGS[rules->counting]);
    write_bool(&json, "suicide", rules->suicide);
    write_string(&json, "tax", TAXES[rules_count_prisoners(rules)]);
    write_string(&json, "whiteHandicapBonus",
                 BONUSES[rules_count_stones(rules) ? rules->compensation : COMPENSATION_NONE]);
    write_object_end(&json);
    return true;
}
