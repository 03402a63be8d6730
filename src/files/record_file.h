/* Game records in files. */
#pragma once

#include "base/error.h"
#include "files/sources.h"
#include "sgf/parse.h"

/* False, with the names that there are, unless `charset` is one of them or NULL. */
bool record_check_charset(const char *charset, Error *error);

/* As format_parse, from bytes in the charset that the user has named; or, if `charset` is NULL, in
 * the record's own (see formats/formats.h). `error` names the place and the cause. */
bool record_decode(const void *bytes, size_t length, const char *charset, SgfRecord *record,
                   SgfProblems *problems, Error *error);

/* The same from a source, which `error` names too. */
bool record_source_open(const RecordSource *source, const char *charset, SgfRecord *record,
                        SgfProblems *problems, Error *error);

/* The same from a file ("-" is standard input); of a zip, its first record. */
bool record_file_read_as(const char *path, const char *charset, SgfRecord *record,
                         SgfProblems *problems, Error *error);

/* In the record's own charset. */
bool record_file_read(const char *path, SgfRecord *record, SgfProblems *problems, Error *error);

bool record_file_write(const char *path, const SgfRecord *record, Error *error);

/* Prints each problem on standard error, as "PATH: warning: ...". */
void record_file_warn(const char *path, const SgfProblems *problems);

/* Prints the text on standard output, and empties it. A record may hold escape codes, which a
 * terminal is shown and cannot obey. */
void record_text_print(Buffer *text);

typedef struct {
    char text[16];
} RecordDate;

/* Today, as DT wants it. */
RecordDate record_date_today(void);
