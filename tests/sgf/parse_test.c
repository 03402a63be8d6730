/* Reading SGF as it is really written, and writing it back. */
#include <string.h>

#include "base/text.h"
#include "opened.h"
#include "sgf/points.h"
#include "sgf/write.h"
#include "support/test.h"

#define HEAD "(;GM[1]FF[4]CA[UTF-8]SZ[9]"

static void every_spelling_gives_the_same_record(void **state) {
    (void)state;
    static const char *const SPELLINGS[] = {
        "(;SZ[9];B[ee];W[])",
        "\xEF\xBB\xBF(;SZ[9]\r\n;B[ee]\r\n;W[]\r\n)\r\n\x1A",
        "Here it is (as promised) ;-(; enjoy\n(;SZ[9];B[ee];W[])\n-- \nBye (for now)",
        "(SZ[9];B[ee];W[tt])",
        "( ; SZ [ 9 ] ; B [ ee ] ; W [ ] )",
        "(;sz[9];b[EE];w[TT])",
        "(;Sz[9:9];B[ee];W[pass])",
        "(;FileFormat[3]GaMe[1]SiZe[9];Black[ee];White[tt])",
        "(;SZ[9](;B[ee](;W[])))",
        "(;SZ[9];B[ee]W[])",
        "(;CA[latin1]SZ[9];B[ee];W[]))",
    };
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        Opened *opened = open_text(SPELLINGS[i]);
        assert_written_as(&opened->record, HEAD ";B[ee];W[])");
        assert_problems_read(&opened->problems, "");
    }
}

static void everything_survives_a_round_trip(void **state) {
    (void)state;
    const char *text = HEAD "AP[a\\:b:1]ZZ[x][y]MULTI[1]C[nəfəs \\] \\\\ \x1B[31m\ntwo]"
                            "(;B[aa](;W[bb];B[cc])(;W[dd]LB[aa:x:y]))(;B[ee]))" HEAD ";W[ff])";
    Opened *opened = open_text(text);
    assert_written_as(&opened->record, text);
    assert_string_equal(sgf_text(opened->root, "C"), "nəfəs ] \\ \x1B[31m\ntwo");
    assert_string_equal(sgf_text(opened->record.first_game->sibling->child, "W"), "ff");
    assert_null(opened->record.first_game->sibling->sibling);
}

static void text_is_mended(void **state) {
    (void)state;
    SgfNode *root =
        open_text("(;C[a\r\nb\rc\\\r\n\\\n\rd\xFF]GC[bob [3k]: hi]AP[x]N[]AP[y])")->root;
    assert_string_equal(sgf_text(root, "C"), "a\nb\ncd\xEF\xBF\xBD");
    assert_string_equal(sgf_text(root, "GC"), "bob [3k]: hi");
    assert_string_equal(sgf_values(root, "AP")->next->text, "y");
}

static void a_record_cut_off_anywhere_opens_with_a_warning(void **state) {
    (void)state;
    const char whole[] = "(;SZ[9];B[ee]C[a\\]b];W[cc](;B[gg])(;B[dd]))";
    for (size_t length = strlen("(;SZ[9]"); length < strlen(whole); length++) {
        char part[sizeof whole] = "";
        memcpy(part, whole, length);
        Opened *opened = open_text(part);
        assert_int_equal(opened->problems.count, 1);
        assert_int_equal(opened->problems.at[0].fault, SGF_CUT_OFF);
        assert_int_equal(opened->problems.at[0].column, length + 1);
        assert_int_equal(opened->end.game.move_count,
                         !!strstr(part, "ee]") + !!strstr(part, "cc]") + !!strstr(part, "gg]"));
    }
}

static void what_is_skipped_is_reported(void **state) {
    (void)state;
    assert_problems_read(&open_text("(;SZ[9]\r\n;B[aa] ?? [x] ;W[bb])")->problems,
                         "line 2, column 8: text that is not SGF was skipped");
    assert_problems_read(&open_text("(;SZ[9];B[aa]);W[bb])")->problems,
                         "line 1, column 15: text that is not SGF was skipped");
    Opened *opened = open_text("(;GM[2])(;SZ[9])(;SZ[21])");
    assert_written_as(&opened->record, HEAD ")");
    assert_int_equal(opened->problems.at[0].fault, SGF_NOT_GO);
    assert_int_equal(opened->problems.at[1].fault, SGF_BAD_SIZE);
}

static SgfProblem refusal(const char *text) {
    SgfRecord record = {0};
    SgfProblems problems;
    assert_false(sgf_parse(text, strlen(text), &record, &problems));
    assert_int_equal(record.node_count, 0);
    assert_int_equal(problems.count, 1);
    return problems.at[0];
}

static void other_files_are_refused_with_place_and_cause(void **state) {
    (void)state;
    assert_int_equal(refusal(" \n").fault, SGF_EMPTY);
    SgfProblem problem = refusal("\n\n  <html>(not found)</html>");
    assert_int_equal(problem.fault, SGF_NOT_SGF);
    assert_int_equal(problem.line, 3);
    assert_int_equal(problem.column, 3);
    assert_int_equal(refusal("a note (unfinished").fault, SGF_NOT_SGF);
    assert_int_equal(refusal("(;GM[3])").fault, SGF_NOT_GO);
    assert_int_equal(refusal("(;SZ[9:25])").fault, SGF_BAD_SIZE);
    assert_int_equal(refusal("(;SZ[99999999999999])").fault, SGF_BAD_SIZE);
}

static const char *repeated(Buffer *text, const char *part, int times) {
    buffer_clear(text);
    buffer_append_text(text, "(;");
    for (int i = 0; i < times; i++)
        buffer_append_text(text, part);
    return buffer_text(text);
}

static void limits_hold_exactly(void **state) {
    (void)state;
    Buffer text = {0}, copy = {0};
    assert_int_equal(refusal(repeated(&text, "(;", SGF_MAX_DEPTH)).fault, SGF_TOO_DEEP);
    assert_int_equal(refusal(repeated(&text, ";", SGF_MAX_NODES)).fault, SGF_TOO_MANY_NODES);
    assert_int_equal(refusal(repeated(&text, "C[xxxxxxxxxxxxx]", 1 << 20)).fault, SGF_TOO_LARGE);
    repeated(&text, "", 0);
    for (int i = 0; i <= SGF_MAX_PROPERTIES; i++)
        buffer_printf(&text, "X%c%c[]", 'A' + i / 26, 'A' + i % 26);
    assert_int_equal(refusal(text.bytes).fault, SGF_TOO_MANY_PROPERTIES);

    Opened *opened = open_text(repeated(&text, "(;)(;", SGF_MAX_DEPTH - 1));
    assert_true(sgf_write(&opened->record, &copy));
    assert_int_equal(open_text(copy.bytes)->record.node_count, 2 * SGF_MAX_DEPTH - 1);
    buffer_free(&text);
    buffer_free(&copy);
}

static void moves_variations_and_comments_can_be_added(void **state) {
    (void)state;
    Opened *opened = open_text("(;SZ[9];B[aa]C[old])");
    SgfRecord *record = &opened->record;
    SgfNode *old = sgf_add_move(record, opened->root, 9, (Move){BLACK, 0});
    assert_ptr_equal(old, opened->root->child);
    sgf_add_comment(record, old, "new]");
    SgfNode *other = sgf_add_move(record, opened->root, 9, (Move){BLACK, 1});
    sgf_add_point(record, other, "LB", 9, 9, "A");
    SgfNode *pass = sgf_add_move(record, other, 9, (Move){WHITE, PASS});
    assert_ptr_equal(sgf_node(record, pass->id), pass);
    assert_ptr_equal(sgf_root(pass), opened->root);
    assert_written_as(record, HEAD "(;B[aa]C[old\n\nnew\\]])(;B[ba]LB[ab:A];W[]))");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_record),
        cmocka_unit_test(everything_survives_a_round_trip),
        cmocka_unit_test(text_is_mended),
        cmocka_unit_test(a_record_cut_off_anywhere_opens_with_a_warning),
        cmocka_unit_test(what_is_skipped_is_reported),
        cmocka_unit_test(other_files_are_refused_with_place_and_cause),
        cmocka_unit_test(limits_hold_exactly),
        cmocka_unit_test(moves_variations_and_comments_can_be_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
