/* Opening and writing game records. */
#include "wasm/record.h"

#include <stdlib.h>

#include "formats/archive.h"
#include "formats/formats.h"
#include "formats/game_link.h"
#include "review/line.h"
#include "sgf/record.h"
#include "sgf/write.h"

SgfNode *record_node(const PageRecord *record, int id) {
    SgfNode *node = sgf_node(&record->sgf, id);
    if (!node)
        reply_failure("the record has no such node");
    return node;
}

bool record_replay(const SgfNode *node, SgfPosition *position, SgfProblems *problems) {
    bool replayed = node && sgf_replay(node, position, problems);
    if (!replayed)
        reply_failure("out of memory");
    return replayed;
}

PageProblems page_problems(const SgfProblems *problems) {
    PageProblems page = {.problems_left_out = problems->left_out};
    for (const SgfProblem *at = problems->at; at < problems->at + problems->count; at++) {
        PageProblem problem = {.fault = sgf_fault_name(at->fault),
                               .line = at->line,
                               .column = at->column,
                               .move = at->move,
                               .number = at->number};
        APPEND(page.problems, problem);
    }
    return page;
}

/* Frees the buffer. */
static const char *answer_with(Buffer *text, bool is_whole) {
    if (!is_whole || text->failed)
        reply_failure("out of memory");
    const char *copy = reply_copy(buffer_text(text));
    buffer_free(text);
    return copy;
}

PageRecordLimits call_record_limits(void) {
    return (PageRecordLimits){.bytes = SGF_MAX_BYTES,
                              .zip_bytes = ARCHIVE_MAX_BYTES,
                              .zip_members = ARCHIVE_MAX_MEMBERS,
                              .unpacked_bytes = ARCHIVE_MAX_UNPACKED_BYTES};
}

CharsetList call_record_charsets(void) {
    CharsetList charsets = {0};
    for (int i = 0; sgf_charset_at(i); i++) {
        const SgfCharset *charset = sgf_charset_at(i);
        APPEND(charsets, (PageCharset){.name = charset->name, .script = charset->script});
    }
    return charsets;
}

PageEncoding call_record_encoding(Bytes bytes, const char *chosen) {
    SgfEncoding encoding =
        format_encoding(bytes.at, bytes.count, chosen ? sgf_charset_named(chosen) : NULL);
    return (PageEncoding){.charset = encoding.charset->name,
                          .fault = sgf_fault_name(encoding.fault)};
}

bool call_record_is_zip(Bytes start) {
    return archive_is_zip(start.at, start.count);
}

bool call_record_is_named(const char *path) {
    return archive_names_record(path);
}

const char *call_record_link_server(const char *text) {
    return game_link_server(text);
}

PageRecord *call_record_import(Bytes text) {
    PageRecord *record = calloc(1, sizeof *record);
    if (record)
        record->is_converted =
            format_parse(text.at, text.count, &record->sgf, &record->problems) == FORMAT_CONVERTED;
    return record;
}

PageImported call_record_imported(PageRecord *record) {
    PageImported imported = {.problems = page_problems(&record->problems),
                             .is_converted = record->is_converted};
    for (const SgfNode *root = record->sgf.first_game; root; root = root->sibling)
        imported.games++;
    return imported;
}

PageRecord *call_record_open(Bytes text) {
    PageRecord *record = calloc(1, sizeof *record);
    if (record)
        sgf_parse(text.at, text.count, &record->sgf, &record->problems);
    return record;
}

void call_free_record(PageRecord *record) {
    sgf_free(&record->sgf);
    free(record);
}

PageRecordContents call_record_contents(PageRecord *record) {
    PageRecordContents contents = {.problems = page_problems(&record->problems)};
    for (const SgfNode *root = record->sgf.first_game; root; root = root->sibling)
        APPEND(contents.games, root->id);
    return contents;
}

const char *call_record_text(PageRecord *record) {
    Buffer text = {0};
    return answer_with(&text, sgf_write(&record->sgf, &text));
}

const char *call_record_line(PageRecord *record, int id) {
    Buffer text = {0};
    const SgfNode *node = record_node(record, id);
    return answer_with(&text, node && line_write(node, &text));
}

const char *call_record_link(PageRecord *record, int id) {
    Buffer text = {0};
    const SgfNode *node = record_node(record, id);
    return answer_with(&text, node && link_write(node, &text));
}

const char *call_record_text_link(const char *sgf) {
    Buffer text = {0};
    return answer_with(&text, link_write_text(sgf, &text));
}

PageLinkContents call_record_read_link(const char *link) {
    Buffer text = {0};
    LinkStatus status = link_read(link, &text);
    return (PageLinkContents){.status = status, .text = answer_with(&text, true)};
}

const char *call_record_of_game(Game *game, const PageSides *names, const char *date) {
    Buffer text = {0};
    SgfHeading heading = {names->black, names->white, date};
    return answer_with(&text, sgf_write_played_game(game, heading, &text));
}
