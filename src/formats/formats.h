/* Game records as the servers write them: SGF, Tygem's GIB, WBaduk's NGF, and Pandanet's UGF and
 * UGI. A format is known by its first lines, whatever the file is called, and becomes an SGF tree.
 */
#pragma once

#include "sgf/encoding.h"
#include "sgf/parse.h"

/* As sgf_encoding; without a choice or a byte-order mark, the other formats have the charset that
 * they declare, or else their server's usual one. */
SgfEncoding format_encoding(const void *bytes, size_t length, const SgfCharset *chosen);

typedef enum {
    FORMAT_REFUSED,
    FORMAT_PLAIN_SGF, /* sgf_parse makes the same of this text */
    FORMAT_CONVERTED,
} FormatResult;

/* As sgf_parse. */
FormatResult format_parse(const char *text, size_t length, SgfRecord *record,
                          SgfProblems *problems);
