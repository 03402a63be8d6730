/* Child processes and their pipes, on every platform. The child is this program again. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"
#include "system/line_reader.h"
#include "system/process.h"
#include "system/program.h"
#include "system/system.h"

enum { CHILD_STATUS = 3 };

static const char *own_path;

/* Repeats its input, and then complains. */
static int be_the_child(void) {
    LineReader input = {STANDARD_INPUT};
    while (line_reader_next(&input, INFINITY) == LINE_READ) {
        puts(buffer_text(&input.line));
        fflush(stdout);
    }
    line_reader_free(&input);
    fputs("out of luck", stderr);
    return CHILD_STATUS;
}

static Process *start_child(void) {
    Buffer command = {0};
    shell_append_word(&command, own_path);
    buffer_append_text(&command, " child");
    Process *child = process_start(buffer_text(&command), false, NULL);
    buffer_free(&command);
    assert_non_null(child);
    return child;
}

static void a_child_answers_and_its_end_is_told(void **state) {
    (void)state;
    Process *child = start_child();
    LineReader replies = {process_output(child)};
    process_send(child, "nəfəs\n");
    assert_int_equal(line_reader_next(&replies, seconds_now() + 300), LINE_READ);
    assert_string_equal(buffer_text(&replies.line), "nəfəs");
    process_close_input(child);
    assert_int_equal(line_reader_next(&replies, INFINITY), LINE_END);
    ProcessEnd end = process_end(child);
    line_reader_free(&replies);
    assert_string_equal(end.log_tail, "out of luck");
    assert_false(end.by_signal);
    assert_int_equal(end.number, CHILD_STATUS);
}

static void a_silent_child_is_not_waited_for(void **state) {
    (void)state;
    Process *child = start_child();
    LineReader replies = {process_output(child)};
    assert_int_equal(line_reader_next(&replies, seconds_now() + 0.01), LINE_LATE);
    assert_string_equal(process_end(child).log_tail, "");
    line_reader_free(&replies);
}

/* Its output is never read, so it soon stops reading too. */
static void sending_never_blocks(void **state) {
    (void)state;
    char line[1000] = {0};
    memset(line, '\n', sizeof line - 1);
    Process *child = start_child();
    for (int i = 0; i < 1000; i++)
        process_send(child, line);
    assert_int_not_equal(process_end(child).number, CHILD_STATUS);
}

int main(int argc, char **argv) {
    program_start();
    if (argc > 1)
        return be_the_child();
    own_path = argv[0];
    interrupts_catch();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_child_answers_and_its_end_is_told),
        cmocka_unit_test(a_silent_child_is_not_waited_for),
        cmocka_unit_test(sending_never_blocks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
