/* KataGo's and KGS's commands for the rules. */
#include <string.h>

#include "gtp/session.h"
#include "rules/katago_rules.h"
#include "rules/options.h"

/* The object is flat, and its strings are single words, so its punctuation only parts them. */
static bool read_object(char *text, KatagoRules *asked, Error *error) {
    static const char PUNCTUATION[] = "{}\":, ";
    if (text[strlen(text) - 1] != '}')
        return error_set(error, "syntax error: the rules' JSON does not end");
    for (char *key = strtok(text, PUNCTUATION); key; key = strtok(NULL, PUNCTUATION)) {
        const char *value = strtok(NULL, PUNCTUATION);
        if (!value)
            return error_set(error, "syntax error: '%s' has no value", key);
        if (!katago_rules_set(asked, key, value, error))
            return false;
    }
    return true;
}

static bool adopt(Session *session, const Rules *rules) {
    Rules before = session->game.rules;
    session->chosen_rules = *rules;
    session_adopt_rules(session, rules);
    if (!rules_equal(&before, &session->game.rules))
        session->loaded_result = (SgfStatedResult){0};
    return true;
}

static bool refuse(Session *session, const Error *error) {
    return session_refuse(session, "%s", error->text);
}

bool gtp_kgs_rules(Session *session) {
    Rules rules;
    Error error;
    bool is_known = rules_named(session->request.arguments[0], false, &rules, &error);
    return is_known ? adopt(session, &rules) : refuse(session, &error);
}

bool gtp_kata_set_rules(Session *session) {
    Buffer text = {0};
    gtp_request_join(&session->request, session->request.count, &text);
    KatagoRules asked = katago_rules_blank();
    Error error;
    bool is_known =
        buffer_text(&text)[0] == '{'
            ? read_object(text.bytes, &asked, &error) && katago_rules_finish(&asked, &error)
            : rules_named(buffer_text(&text), true, &asked.rules, &error);
    buffer_free(&text);
    return is_known ? adopt(session, &asked.rules) : refuse(session, &error);
}

bool gtp_kata_set_rule(Session *session) {
    const char *const *arguments = session->request.arguments;
    KatagoRules asked = {rules_with_marking(&session->game.rules, session->allows_friendly_pass)};
    Error error;
    bool is_known = katago_rules_set(&asked, arguments[0], arguments[1], &error) &&
                    katago_rules_finish(&asked, &error);
    return is_known ? adopt(session, &asked.rules) : refuse(session, &error);
}

bool gtp_kata_get_rules(Session *session) {
    write_katago_rules(&(JsonWriter){&session->reply}, &session->game.rules,
                       session->allows_friendly_pass);
    return true;
}
