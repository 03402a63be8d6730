#include "opened.h"

#include <string.h>

#include "sgf/write.h"
#include "support/test.h"

Opened *open_text(const char *text) {
    static Opened opened;
    sgf_free(&opened.record);
    assert_true(sgf_parse(text, strlen(text), &opened.record, &opened.problems));
    opened.root = opened.record.first_game;
    assert_true(sgf_replay_to_end(opened.root, &opened.end, &opened.problems));
    return &opened;
}

void assert_problems_read(const SgfProblems *problems, const char *expected) {
    Buffer text = {0};
    for (int i = 0; i < problems->count; i++) {
        buffer_append_text(&text, i > 0 ? " | " : "");
        sgf_describe(&problems->at[i], &text);
    }
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

void assert_written_as(const SgfRecord *record, const char *expected) {
    Buffer text = {0}, joined = {0};
    assert_true(sgf_write(record, &text));
    for (size_t i = 0; i < text.length; i++)
        if (text.bytes[i] != '\n' || !strchr("]);", text.bytes[i - 1]))
            buffer_append_char(&joined, text.bytes[i]);
    assert_string_equal(buffer_text(&joined), expected);
    buffer_free(&text);
    buffer_free(&joined);
}
