#include "files/record_file.h"

#include <stdio.h>
#include <time.h>

#include "base/utf8.h"
#include "sgf/charset.h"
#include "sgf/write.h"
#include "system/charset.h"
#include "system/system.h"

bool record_decode(const void *bytes, size_t length, SgfRecord *record, SgfProblems *problems) {
    Buffer text = {0};
    const char *charset = sgf_charset(bytes, length).iconv_name;
    if (charset_decode(charset, bytes, length, &text) == CHARSET_UNKNOWN)
        buffer_append(&text, bytes, length); /* a system without it still gets the moves */
    *problems = (SgfProblems){.count = 1, .at = {{SGF_OUT_OF_MEMORY}}};
    bool parsed = !text.failed && sgf_parse(buffer_text(&text), text.length, record, problems);
    buffer_free(&text);
    return parsed;
}

bool record_file_read(const char *path, SgfRecord *record, SgfProblems *problems, Error *error) {
    Buffer bytes = {0};
    *problems = (SgfProblems){0};
    bool opened = file_read(path, SGF_MAX_BYTES, &bytes, error);
    if (opened && !record_decode(buffer_text(&bytes), bytes.length, record, problems)) {
        buffer_clear(&bytes);
        sgf_describe(&problems->at[0], &bytes);
        opened = error_set(error, "%s: %s", path, buffer_text(&bytes));
    }
    buffer_free(&bytes);
    return opened;
}

bool record_file_write(const char *path, const SgfRecord *record, Error *error) {
    Buffer text = {0};
    bool written = sgf_write(record, &text)
                       ? file_write(path, buffer_text(&text), text.length, error)
                       : error_set(error, "cannot write %s: out of memory", path);
    buffer_free(&text);
    return written;
}

void record_file_warn(const char *path, const SgfProblems *problems) {
    Buffer lines = {0};
    for (int i = 0; i < problems->count + (problems->left_out > 0); i++) {
        utf8_append_printable(&lines, path);
        buffer_append_text(&lines, ": warning: ");
        if (i < problems->count)
            sgf_describe(&problems->at[i], &lines);
        else
            buffer_printf(&lines, "and %d more", problems->left_out);
        buffer_append_char(&lines, '\n');
    }
    fputs(buffer_text(&lines), stderr);
    buffer_free(&lines);
}

RecordDate record_date_today(void) {
    RecordDate date = {""};
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local)
        strftime(date.text, sizeof date.text, "%Y-%m-%d", local);
    return date;
}
