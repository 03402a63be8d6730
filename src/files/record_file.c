#include "files/record_file.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/utf8.h"
#include "formats/formats.h"
#include "sgf/write.h"
#include "system/charset.h"
#include "system/stream.h"
#include "system/system.h"

bool record_check_charset(const char *charset, Error *error) {
    if (!charset || sgf_charset_named(charset))
        return true;
    Buffer names = {0};
    for (int i = 0; sgf_charset_at(i); i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", sgf_charset_at(i)->name);
    error_set(error, "unknown charset '%s'; --charset takes %s", charset, buffer_text(&names));
    buffer_free(&names);
    return false;
}

static bool parse(const Buffer *text, SgfRecord *record, SgfProblems *problems, Error *error) {
    if (text->failed)
        return error_set(error, "out of memory");
    if (format_parse(buffer_text(text), text->length, record, problems) != FORMAT_REFUSED)
        return true;
    Buffer cause = {0};
    sgf_describe(&problems->at[0], &cause);
    error_set(error, "%s", buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

bool record_decode(const void *bytes, size_t length, const char *charset, SgfRecord *record,
                   SgfProblems *problems, Error *error) {
    *problems = (SgfProblems){0};
    if (!record_check_charset(charset, error))
        return false;
    SgfEncoding encoding =
        format_encoding(bytes, length, charset ? sgf_charset_named(charset) : NULL);
    const char *name = encoding.charset->name;
    Buffer text = {0};
    CharsetResult result = charset_decode(encoding.charset->system_name, bytes, length, &text);
    bool parsed = result == CHARSET_UNKNOWN ? error_set(error, "this system cannot decode %s", name)
                                            : parse(&text, record, problems, error);
    if (parsed && result == CHARSET_MALFORMED)
        sgf_report_first(problems, (SgfProblem){encoding.fault, .charset = name});
    buffer_free(&text);
    return parsed;
}

bool record_source_open(const RecordSource *source, const char *charset, SgfRecord *record,
                        SgfProblems *problems, Error *error) {
    const Buffer *bytes = &source->bytes;
    Error cause;
    *problems = (SgfProblems){0};
    if (source->failure.length > 0)
        return error_set(error, "%s", source->failure.bytes);
    return record_decode(buffer_text(bytes), bytes->length, charset, record, problems, &cause) ||
           error_set(error, "%s: %s", buffer_text(&source->name), cause.text);
}

bool record_file_read_as(const char *path, const char *charset, SgfRecord *record,
                         SgfProblems *problems, Error *error) {
    RecordSources sources = {0};
    *problems = (SgfProblems){0};
    record_sources_add_file(&sources, path);
    bool opened = sources.failed ? error_set(error, "%s: out of memory", path)
                                 : record_source_open(sources.at, charset, record, problems, error);
    record_sources_free(&sources);
    return opened;
}

bool record_file_read(const char *path, SgfRecord *record, SgfProblems *problems, Error *error) {
    return record_file_read_as(path, NULL, record, problems, error);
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

void record_text_print(Buffer *text) {
    Buffer safe = {0};
    bool is_terminal = stream_is_terminal(stdout);
    for (char *line = text->bytes; is_terminal && line && *line;) {
        char *end = strchr(line, '\n');
        if (end)
            *end++ = '\0';
        utf8_append_printable(&safe, line);
        buffer_append_text(&safe, end ? "\n" : "");
        line = end;
    }
    fputs(buffer_text(is_terminal ? &safe : text), stdout);
    fflush(stdout);
    buffer_free(&safe);
    buffer_clear(text);
}

RecordDate record_date_today(void) {
    RecordDate date = {""};
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local)
        strftime(date.text, sizeof date.text, "%Y-%m-%d", local);
    return date;
}
