/* Editing a study, undoing that, and laying its tree and its figures out. */
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "sgf/parse.h"
#include "sgf/write.h"
#include "study/edit.h"
#include "study/figure.h"
#include "study/marks.h"
#include "study/outline.h"
#include "support/test.h"

static SgfRecord record;
static Study study;

static void open_study(const char *text, int place) {
    study_free(&study);
    sgf_free(&record);
    SgfProblems problems;
    assert_true(sgf_parse(text, strlen(text), &record, &problems));
    study_init(&study, &record, place);
}

/* Without line breaks. The caller frees it. */
static char *written(void) {
    Buffer text = {0};
    assert_true(sgf_write(&record, &text));
    char *out = text.bytes;
    for (const char *c = text.bytes; *c; c++)
        if (*c != '\n')
            *out++ = *c;
    *out = '\0';
    return text.bytes;
}

/* What follows the root's heading. */
static void assert_reads(const char *expected) {
    char *text = written();
    assert_string_equal(strstr(text, "SZ[5]") + strlen("SZ[5]"), expected);
    free(text);
}

static Legality play(const char *name) {
    SgfPosition position;
    Verdict verdict = {0};
    Point point = point_parse(5, name);
    assert_true(sgf_replay(study.node, &position, NULL) &&
                study_play(&study, position.to_move, &point, 1, &verdict));
    return verdict.legality;
}

static void variations_are_added_promoted_and_deleted_keeping_what_we_do_not_know(void **state) {
    (void)state;
    open_study("(;SZ[5]ZZ[kept];B[aa]YY[too];W[bb])", 1);
    assert_int_equal(play("A5"), MOVE_OCCUPIED);
    assert_int_equal(study.undo.count, 0);
    play("C3");
    assert_reads("ZZ[kept];B[aa]YY[too](;W[bb])(;W[cc]))");
    assert_true(study_promote(&study));
    study_switch_line(&study, 1);
    assert_true(study_delete(&study));
    assert_reads("ZZ[kept];B[aa]YY[too];W[cc])");
    assert_true(study_undo(&study));
    assert_reads("ZZ[kept];B[aa]YY[too](;W[cc])(;W[bb]))");
}

static void set_up_stones_never_share_a_node_with_a_move(void **state) {
    (void)state;
    open_study("(;SZ[5];B[aa])", 1);
    assert_true(study_set_stone(&study, 6, WHITE) && study_set_stone(&study, 0, EMPTY) &&
                study_set_turn(&study, BLACK));
    assert_reads(";B[aa];AE[aa]AW[bb]PL[B])");
}

static void a_point_has_one_mark_and_a_comment_is_one_step(void **state) {
    (void)state;
    open_study("(;SZ[5]TR[aa:ba])", 0);
    assert_true(study_mark(&study, PEN_LETTER, 0, 0) && study_mark(&study, PEN_LETTER, 2, 2) &&
                study_mark(&study, PEN_ARROW, 0, 6));
    assert_true(study_set_comment(&study, "a") && study_set_comment(&study, "a]b"));
    assert_reads("TR[ba]LB[aa:A][ca:B]AR[aa:bb]C[a\\]b])");
    assert_true(study_undo(&study) && study_mark(&study, PEN_TRIANGLE, 1, 1));
    assert_reads("LB[aa:A][ca:B]AR[aa:bb])");
}

static void edit_by_chance(Random *random) {
    Point point = (Point)random_below(random, 25);
    switch (random_below(random, 10)) {
    case 0:
        assert_true(study_set_stone(&study, point, (Colour)random_below(random, COLOURS)));
        break;
    case 1:
        assert_true(study_mark(&study, (Pen)random_below(random, PEN_LINE + 1), 0, point));
        break;
    case 2:
        assert_true(random_below(random, 3) ? study_promote(&study) : study_delete(&study));
        break;
    case 3:
    case 4:
        study_step(&study, random_below(random, 7) - 4);
        break;
    default:
        play(point_name(5, point).text);
    }
}

static void assert_cells_apart(void) {
    int count;
    OutlineCell *cells = outline_of(&record, &count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(study_place_of(cells[i].node), i);
        for (int j = 0; j < i; j++)
            assert_true(cells[i].row != cells[j].row || cells[i].column != cells[j].column);
    }
    free(cells);
}

static void any_edits_can_be_undone_and_redone(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        open_study("(;SZ[5]ZZ[kept])", 0);
        Random random = {seed};
        for (int i = 0; i < 80; i++)
            edit_by_chance(&random);
        assert_cells_apart();
        char *edited = written();
        while (study_undo(&study))
            continue;
        assert_reads("ZZ[kept])");
        while (study_redo(&study))
            continue;
        assert_reads(strstr(edited, "ZZ[kept]"));
        free(edited);
    }
}

static void a_figure_puts_a_move_without_a_point_of_its_own_in_a_note(void **state) {
    (void)state;
    static Figure figure;
    open_study("(;SZ[5];B[aa];W[ba];B[];W[ab];B[cc];W[aa])", 99);
    assert_true(figure_of(study.node, 99, true, &figure));
    assert_int_equal(figure.count, 6);
    for (int i = 0; i < figure.count; i++)
        assert_int_equal(figure.moves[i].is_note, i == 2 || i == 5);
    assert_true(figure_of(study.node, 2, false, &figure));
    assert_true(figure.moves[0].number == 5 && !figure.moves[1].is_note &&
                figure.before.stone[1] == WHITE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(variations_are_added_promoted_and_deleted_keeping_what_we_do_not_know),
        cmocka_unit_test(set_up_stones_never_share_a_node_with_a_move),
        cmocka_unit_test(a_point_has_one_mark_and_a_comment_is_one_step),
        cmocka_unit_test(any_edits_can_be_undone_and_redone),
        cmocka_unit_test(a_figure_puts_a_move_without_a_point_of_its_own_in_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
