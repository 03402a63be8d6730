/* Game records in files. */
#pragma once

#include "base/error.h"
#include "sgf/parse.h"

/* As sgf_parse, from bytes in any charset. */
bool record_decode(const void *bytes, size_t length, SgfRecord *record, SgfProblems *problems);

/* The same from a file ("-" is standard input). `error` names the file, the place and the cause. */
bool record_file_read(const char *path, SgfRecord *record, SgfProblems *problems, Error *error);

bool record_file_write(const char *path, const SgfRecord *record, Error *error);

/* Prints each problem on standard error, as "PATH: warning: ...". */
void record_file_warn(const char *path, const SgfProblems *problems);

typedef struct {
    char text[16];
} RecordDate;

/* Today, as DT wants it. */
RecordDate record_date_today(void);
