/* What the review says of games whose mistakes are plain to see. */
#include "engine/engine.h"
#include "review/caveats.h"
#include "review/fate.h"
#include "review/moments.h"
#include "review/parsed.h"
#include "support/drawn.h"
#include "support/network.h"
#include "support/test.h"

typedef struct {
    SgfRecord record;
    Review *review;
} Reviewed;

static Reviewed reviewed_with(void **state, const char *text, ReviewSettings settings) {
    Reviewed done = {parsed(text)};
    Review *review = done.review = review_new(done.record.first_game, settings);
    Search *search = engine_search(*state);
    float progress = -1;
    while (!review_is_done(review)) {
        assert_true(review_progress(review) >= progress);
        progress = review_progress(review);
        search_run(search, evaluator_in(state), review_turn(review, search), NULL);
        review_absorb(review, search, evaluator_in(state));
    }
    assert_float_equal(review_progress(review), 1, 0);
    return done;
}

static Reviewed reviewed(void **state, const char *text) {
    return reviewed_with(state, text, (ReviewSettings){.visits = 16});
}

static void forget(Reviewed *done) {
    review_free(done->review);
    sgf_free(&done->record);
}

/* Black's four stones in the middle are in atari, and E3 saves them. */
#define ATARI "(;SZ[9]KM[5.5]AB[ec:ef][ch:gh][cg][gg]AW[eb][dc:df][fc:ff]PL[B]"

static void a_blunder_is_priced_explained_and_chosen(void **state) {
    Reviewed done = reviewed(state, ATARI ";B[ai];W[eg])");
    const ReviewStep *blunder = review_step(done.review, 1);
    assert_true(blunder->grade >= GRADE_MISTAKE);
    assert_float_equal(blunder->loss, review_step(done.review, 0)->lead - blunder->lead, 0.06);
    assert_true(blunder->explained);
    assert_int_not_equal(blunder->better.at[0], blunder->move.point);
    assert_int_equal(review_moments(done.review, BLACK).count, 1);
    assert_int_equal(review_moments(done.review, BLACK).numbers[0], 1);
    assert_int_equal(review_tally(done.review, BLACK).moves[blunder->grade], 1);
    assert_true(blunder->ownership[point_parse(9, "E8")] < -50);
    forget(&done);
}

static float opening_lead(void **state, const char *text, int visits) {
    Reviewed done = reviewed_with(state, text, (ReviewSettings){.visits = visits});
    float lead = review_step(done.review, 0)->lead;
    forget(&done);
    return lead;
}

/* Black takes all of 5x5, a fair komi on 9x9 is 7, and a stone on 19x19 is worth about 13. */
static void large_leads_are_within_a_fifth(void **state) {
    assert_float_equal(opening_lead(state, "(;SZ[5]KM[0])", 0), 25, 5);
    assert_float_equal(opening_lead(state, "(;SZ[9]KM[37])", 32), -30, 6);
    assert_float_equal(opening_lead(state, "(;SZ[9]KM[-23])", 32), 30, 6);
    assert_float_equal(
        opening_lead(state, "(;SZ[19]KM[0.5]HA[8]AB[dd][jd][pd][dj][pj][dp][jp][pp]PL[W])", 16), 87,
        17);
}

static void a_blunder_is_graded_alike_whoever_leads(void **state) {
    static const char *const RECORDS[] = {"(;SZ[9]KM[6.5];B[ee];W[cf];B[aa])",
                                          "(;SZ[9]KM[-23.5];B[ee];W[cf];B[aa])",
                                          "(;SZ[9]KM[36.5];B[ee];W[cf];B[aa])"};
    float close = 0;
    for (int i = 0; i < 3; i++) {
        Reviewed done = reviewed(state, RECORDS[i]);
        const ReviewStep *step = review_step(done.review, 3);
        close = i == 0 ? step->loss : close;
        assert_int_equal(step->grade, GRADE_BLUNDER);
        assert_float_equal(step->loss, close, close / 5);
        forget(&done);
    }
}

static void one_overlooked_point_is_one_lesson(void **state) {
    Reviewed done = reviewed(state, ATARI ";B[ai];W[aa];B[ii];W[ia];B[bi];W[ba])");
    Moments moments = review_moments(done.review, EMPTY);
    assert_true(moments.count > 0);
    for (int i = 1; i < moments.count; i++) {
        assert_true(moments.numbers[i - 1] < moments.numbers[i]);
        assert_int_not_equal(review_step(done.review, moments.numbers[i - 1])->better.at[0],
                             review_step(done.review, moments.numbers[i])->better.at[0]);
    }
    moments = review_moments(done.review, WHITE);
    assert_true(moments.count > 0);
    for (int i = 0; i < moments.count; i++)
        assert_int_equal(moments.numbers[i] % 2, 0);
    forget(&done);
}

/* Black has 45 points and White 36, once White's stone at A5 is captured. */
#define DEAD_STONE "SZ[9]KM[5.5]AB[ea:ei][ba:bi]AW[fa:fi][ha:hi][ae]"

static void passing_with_a_dead_stone_costs_only_where_it_stays(void **state) {
    Reviewed ours = reviewed(state, "(;AP[Nefes:1]" DEAD_STONE ";B[];W[])");
    const ReviewStep *pass = review_step(ours.review, 1), *end = review_step(ours.review, 2);
    assert_float_equal(review_step(ours.review, 0)->lead, 3.5, 2);
    assert_float_equal(end->lead, 36 - 37 - 5.5, 0);
    assert_float_equal(pass->loss, 10, 2);
    assert_int_not_equal(pass->better.at[0], PASS);
    assert_int_equal(end->grade, GRADE_BEST);
    forget(&ours);

    Reviewed theirs = reviewed(state, "(;RU[Japanese]" DEAD_STONE ";B[];W[])");
    assert_true(review_step(theirs.review, 1)->grade <= GRADE_GOOD);
    assert_float_equal(review_step(theirs.review, 2)->lead, 27 + 1 - 18 - 5.5, 2);
    assert_int_equal(review_caveats(theirs.record.first_game).count, 0);
    forget(&theirs);
}

static void agreed_dead_stones_and_enclosed_games_are_counted_by_area(void **state) {
    Reviewed done = reviewed(state, "(;AP[Nefes:1]RU[Enclosed]XO[agree-dead]RE[B+1]" DEAD_STONE
                                    ";B[];W[]TB[ae])");
    assert_float_equal(review_step(done.review, 2)->lead, 3.5, 0);
    assert_string_equal(review_caveats(done.record.first_game).names[0], "enclosed");
    forget(&done);
}

static void forbidden_and_edited_moves_are_not_judged(void **state) {
    const char *text = "(;SZ[5]AW[ba][ab];B[aa];W[cc];B[dd];AB[ee];W[db];W[bd];B[zz];W[];B[be])";
    static const bool JUDGED[] = {false, false, true, false, true, true, true, true, true};
    Reviewed done = reviewed_with(state, text, (ReviewSettings){.visits = 2});
    assert_int_equal(review_moves(done.review), 8);
    for (int number = 0; number <= 8; number++) {
        assert_true(review_step(done.review, number)->known);
        assert_int_equal(review_step(done.review, number)->grade != GRADE_NONE, JUDGED[number]);
    }
    forget(&done);
}

static void a_variation_costs_two_positions(void **state) {
    ReviewSettings settings = {.visits = 2, .last_only = true};
    Reviewed done = reviewed_with(state, "(;SZ[7];B[dd];W[cc];B[ee];W[aa])", settings);
    assert_false(review_step(done.review, 2)->known);
    assert_int_equal(review_step(done.review, 3)->grade, GRADE_NONE);
    assert_int_not_equal(review_step(done.review, 4)->grade, GRADE_NONE);
    forget(&done);
}

static void a_very_long_game_is_cut_short_and_says_so(void **state) {
    for (int moves = REVIEW_MAX_MOVES; moves <= REVIEW_MAX_MOVES + 1; moves++) {
        Buffer text = {0};
        buffer_append_text(&text, "(;SZ[2]KM[0]");
        for (int i = 0; i < moves; i++)
            buffer_append_text(&text, i % 2 ? ";W[]" : ";B[]");
        buffer_append_char(&text, ')');
        Reviewed done = reviewed_with(state, text.bytes, (ReviewSettings){1, .last_only = true});
        assert_int_equal(review_moves(done.review), REVIEW_MAX_MOVES);
        assert_int_equal(review_caveats(done.record.first_game).count, moves - REVIEW_MAX_MOVES);
        forget(&done);
        buffer_free(&text);
    }
}

static void a_group_that_changes_hands_is_the_reason(void **state) {
    (void)state;
    const char *picture = ". x x O . "
                          "x x O O . "
                          "O O O . . "
                          ". . . X . "
                          ". . . . . ";
    Game game;
    game_from_picture(&game, picture, BLACK);
    ReviewStep before = {0}, step = {.move = {BLACK, PASS}, .loss = 40, .fault.code = REASON_LOSES};
    for (int point = 0; point < 10; point++) {
        before.ownership[point] = game.board.stone[point] == WHITE ? -90 : 90;
        step.ownership[point] = -90;
    }
    explain_by_fate(&game.board, &before, &step);
    assert_int_equal(step.fault.code, REASON_LOSES);
    step.loss = 10;
    explain_by_fate(&game.board, &before, &step);
    assert_int_equal(step.fault.code, REASON_ALLOWS_CAPTURE);
    assert_marks_match(step.fault.marked, picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blunder_is_priced_explained_and_chosen),
        cmocka_unit_test(large_leads_are_within_a_fifth),
        cmocka_unit_test(a_blunder_is_graded_alike_whoever_leads),
        cmocka_unit_test(one_overlooked_point_is_one_lesson),
        cmocka_unit_test(passing_with_a_dead_stone_costs_only_where_it_stays),
        cmocka_unit_test(agreed_dead_stones_and_enclosed_games_are_counted_by_area),
        cmocka_unit_test(forbidden_and_edited_moves_are_not_judged),
        cmocka_unit_test(a_variation_costs_two_positions),
        cmocka_unit_test(a_very_long_game_is_cut_short_and_says_so),
        cmocka_unit_test(a_group_that_changes_hands_is_the_reason),
    };
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
