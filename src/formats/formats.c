#include "formats/formats.h"

#include "base/text.h"
#include "formats/fox.h"
#include "formats/reader.h"
#include "sgf/repair.h"

static const Reader *const READERS[] = {&GIB_READER, &NGF_READER, &UGF_READER};

/* Prose may come before a game, as in an e-mail. */
enum { MOST_LINES_BEFORE_GAME = 100 };

/* Moves to the line at which the next game begins. NULL if there is none, or it is in SGF. */
static const Reader *find_game(Lines *lines) {
    for (int i = 0; i <= MOST_LINES_BEFORE_GAME && lines_next(lines); i++) {
        if (span_find(lines->line, "(;") >= 0)
            return NULL;
        for (int r = 0; r < COUNT_OF(READERS); r++)
            if (READERS[r]->begins(lines))
                return READERS[r];
    }
    return NULL;
}

SgfEncoding format_encoding(const void *bytes, size_t length, const SgfCharset *chosen) {
    Lines lines = lines_of(bytes, length);
    const Reader *reader = chosen || sgf_marked_charset(bytes, length) ? NULL : find_game(&lines);
    if (!reader)
        return sgf_encoding(bytes, length, chosen);
    Span name = reader->charset(lines);
    return (SgfEncoding){sgf_charset_find(name.at, name.length), SGF_BAD_TEXT};
}

static FormatResult refuse(SgfRecord *record, SgfProblems *problems, SgfProblem cause) {
    sgf_free(record);
    *problems = (SgfProblems){.count = 1, .at = {cause}};
    return FORMAT_REFUSED;
}

static FormatResult refuse_unless_whole(SgfRecord *record, SgfProblems *problems) {
    if (!record->failed)
        return FORMAT_CONVERTED;
    SgfFault fault = record->node_count == SGF_MAX_NODES ? SGF_TOO_MANY_NODES : SGF_OUT_OF_MEMORY;
    return refuse(record, problems, (SgfProblem){fault, .number = SGF_MAX_NODES});
}

static FormatResult parse_sgf(const char *text, size_t length, SgfRecord *record,
                              SgfProblems *problems) {
    if (!sgf_parse(text, length, record, problems))
        return FORMAT_REFUSED;
    bool is_mended = false;
    for (SgfNode *root = record->first_game; root; root = root->sibling) {
        if (!fox_mend_handicap(record, root))
            continue;
        is_mended = true;
        /* A komi that stood after those moves now comes before the first. */
        SgfProblems known = {0};
        sgf_repair(record, root, (SgfProblem){0}, &known);
    }
    return is_mended ? refuse_unless_whole(record, problems) : FORMAT_PLAIN_SGF;
}

FormatResult format_parse(const char *text, size_t length, SgfRecord *record,
                          SgfProblems *problems) {
    Lines lines = lines_of(text, length);
    const Reader *reader = length > SGF_MAX_BYTES ? NULL : find_game(&lines);
    if (!reader)
        return parse_sgf(text, length, record, problems);
    *problems = (SgfProblems){0};
    for (; reader && !record->failed; reader = find_game(&lines)) {
        SgfProblem place = {SGF_BAD_SIZE, .line = lines.number, .column = 1};
        Draft draft = draft_begin(record, problems);
        reader->read(&lines, &draft);
        if (!record->failed && !sgf_repair(record, draft.root, place, problems))
            return refuse(record, problems, place);
    }
    return refuse_unless_whole(record, problems);
}
