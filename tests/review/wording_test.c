/* Which sentences a review is told in, wherever it is shown. */
#include <stdio.h>

#include "review/parsed.h"
#include "review/wording.h"
#include "support/test.h"

enum { SIZE = 19, A19 = 0, B19, C19 };

static void assert_says(Passage passage, const char *expected) {
    Buffer said = {0};
    for (const Sentence *at = passage.at; at < passage.at + passage.count; at++)
        buffer_printf(&said, "%s(%s)", at->key, at->value);
    assert_string_equal(buffer_text(&said), expected);
    buffer_free(&said);
}

static void a_lesson_gives_the_reason_that_says_more(void **state) {
    (void)state;
    ReviewStep step = {0};
    assert_says(wording_lesson(&step, SIZE), "");
    assert_says(wording_better_line(&step, SIZE), "");
    step.better = (Line){3, {A19, B19, C19}};
    assert_says(wording_lesson(&step, SIZE), "review.better(A19)");

    step.explained = true;
    step.fault = (Reason){REASON_LOSES, B19};
    assert_says(wording_lesson(&step, SIZE), "reasons.reason.loses(B19)review.better(A19)");
    step.has_merit = true;
    step.merit = (Reason){REASON_CAPTURE, C19};
    assert_says(wording_fault(&step, SIZE), "");
    assert_says(wording_lesson(&step, SIZE), "review.better(A19)reasons.reason.capture(C19)");
    step.fault.code = REASON_SELF_ATARI;
    assert_says(wording_lesson(&step, SIZE), "reasons.reason.self_atari(B19)review.better(A19)");
    assert_says(wording_better_line(&step, SIZE),
                "review.better(A19)reasons.reason.capture(C19)review.then(B19, C19)");
}

static void a_line_is_named_whole_and_a_pass_in_words(void **state) {
    (void)state;
    ReviewStep step = {.best = {REVIEW_LINE, {0, 1, 2, 3, 4, 5, 6}}, .better = {1, {PASS}}};
    assert_says(wording_best_line(&step, SIZE),
                "review.bestLine(A19, B19, C19, D19, E19, F19, G19)");
    assert_says(wording_better_line(&step, SIZE), "review.better.pass()");
    step.best = step.better;
    assert_says(wording_best_line(&step, SIZE), "review.bestLine.pass()");
}

static void a_lead_is_worded_as_it_is_rounded(void **state) {
    (void)state;
    assert_string_equal(wording_lead(-0.04f).key, "review.lead.even");
    assert_string_equal(wording_lead(-3.46f).key, "review.lead.white");
    assert_true(wording_lead(-3.46f).count == 3.5);
}

static void a_review_is_rough_below_5x5_and_above_13x13(void **state) {
    (void)state;
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++) {
        char text[32];
        snprintf(text, sizeof text, "(;SZ[%d]KM[0])", size);
        SgfRecord record = parsed(text);
        assert_says(wording_caveats(record.first_game),
                    size >= 5 && size <= 13 ? "" : "review.rough()");
        sgf_free(&record);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_gives_the_reason_that_says_more),
        cmocka_unit_test(a_line_is_named_whole_and_a_pass_in_words),
        cmocka_unit_test(a_lead_is_worded_as_it_is_rounded),
        cmocka_unit_test(a_review_is_rough_below_5x5_and_above_13x13),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
