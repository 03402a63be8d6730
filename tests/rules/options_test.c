/* The rules as one value. These tests walk the table, so they cover a new option unasked. */
#include "rules/options.h"

#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "rules/count.h"
#include "support/test.h"

static int values_of(const RuleOption *option) {
    if (option->kind != RULE_CHOICE)
        return option->kind == RULE_FLAG ? 2 : 2 * MAX_KOMI;
    int count = 0;
    while (option->choices[count])
        count++;
    return count;
}

static Rules any_rules(Random *random) {
    Rules rules = {0};
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++) {
        int value = random_below(random, values_of(option));
        rule_set(&rules, option, option->kind == RULE_HALVES ? value - MAX_KOMI : value);
    }
    return rules;
}

static void any_rules_come_back_from_their_text(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 500; i++) {
        Rules rules = any_rules(&random), read;
        assert_true(rules_from_text(rules_to_text(&rules).text, &read));
        assert_true(rules_equal(&rules, &read));
    }
}

static void every_option_tells_rules_apart(void **state) {
    (void)state;
    const Rules plain = rules_default(9, 0);
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++) {
        Rules other = plain;
        rule_set(&other, option, rule_get(&plain, option) + 1);
        assert_false(rules_equal(&plain, &other));
        assert_string_not_equal(rules_to_text(&plain).text, rules_to_text(&other).text);
        if (option->kind == RULE_FLAG || option->kind == RULE_CHOICE)
            assert_int_not_equal(rules_variant(&plain), rules_variant(&other));
    }
}

/* Databases hold this text. */
static void the_text_stays_as_it_is(void **state) {
    (void)state;
    Rules rules = {13, -1, 3, COUNTING_ENCLOSED, true, true};
    assert_string_equal(rules_to_text(&rules).text,
                        "size=13 handicap=3 komi=-0.5 counting=enclosed agree-dead first-capture");
    rules = rules_default(9, 0);
    assert_string_equal(rules_to_text(&rules).text, "size=9 komi=5.5");
}

static void a_word_that_is_not_known_is_refused(void **state) {
    (void)state;
    const char *const texts[] = {"size",         "size=",         "size=9x",    "sizes=9",
                                 "komi=5.25",    "komi=400",      "counting=x", "agree-dead=1",
                                 "agree-deadly", "size=9  komi=1"};
    Rules rules;
    for (int i = 0; i < COUNT_OF(texts); i++)
        if (rules_from_text(texts[i], &rules))
            fail_msg("%s", texts[i]);
}

static void assert_summary(Rules rules, const char *expected) {
    RuleTerm terms[MAX_RULE_OPTIONS];
    Buffer said = {0};
    for (int i = 0, count = rules_terms(&rules, terms); i < count; i++)
        if (terms[i].summary)
            buffer_printf(&said, "%s;", terms[i].summary);
    assert_string_equal(buffer_text(&said), expected);
    buffer_free(&said);
}

static void a_summary_names_what_is_not_plain(void **state) {
    (void)state;
    assert_summary((Rules){9}, "komi;");
    assert_summary((Rules){9, 1, 2, COUNTING_ENCLOSED, true}, "handicap;komi;enclosed;agreeDead;");
    assert_summary((Rules){9, 11, 0, COUNTING_ENCLOSED, true, true}, "firstCapture;");
}

static bool shows_komi(Rules rules) {
    CountPart parts[MAX_COUNT_PARTS];
    int length = count_parts(&(Count){0}, &rules, parts);
    return strcmp(parts[length - 1].name, "komi") == 0;
}

static void capture_go_has_no_komi(void **state) {
    (void)state;
    Rules rules = rules_default(9, 0);
    assert_int_equal(rules_for_new_game(&rules).komi_halves, 11);
    assert_true(shows_komi((Rules){9}));
    rules.first_capture = true;
    assert_int_equal(rules_usual_komi_halves(&rules), 0);
    assert_int_equal(rules_for_new_game(&rules).komi_halves, 0);
    assert_false(shows_komi(rules_for_new_game(&rules)));
    assert_true(shows_komi(rules)); /* as 1.0.0 stored it: the sum must still add up */
}

static void counting_by_area_gives_white_nothing_new(void **state) {
    (void)state;
    Rules rules = rules_default(9, 4);
    assert_true(rules_white_bonus(&rules) == 4.5f);
    rules.counting = COUNTING_ENCLOSED;
    Rules by_area = rules_by_area(&rules);
    assert_true(rules_count_stones(&by_area) && rules_white_bonus(&by_area) == 0.5f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_rules_come_back_from_their_text),
        cmocka_unit_test(every_option_tells_rules_apart),
        cmocka_unit_test(the_text_stays_as_it_is),
        cmocka_unit_test(a_word_that_is_not_known_is_refused),
        cmocka_unit_test(a_summary_names_what_is_not_plain),
        cmocka_unit_test(capture_go_has_no_komi),
        cmocka_unit_test(counting_by_area_gives_white_nothing_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
