/* Opening and writing game records, for web/src/records/sgf.ts. */
#include "wasm/record.h"

#include "review/line.h"
#include "review/link.h"
#include "review/review.h"
#include "sgf/charset.h"
#include "sgf/parse.h"
#include "sgf/record.h"
#include "sgf/write.h"
#include "wasm/bridge.h"
#include "wasm/game.h"

static SgfRecord record;

SgfRecord *open_record(void) {
    return &record;
}

SgfNode *record_node(int id) {
    SgfNode *node = sgf_node(&record, id);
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

/* Answers with the text, and frees it. */
static void reply_text(Buffer *text, bool is_whole) {
    if (is_whole && !text->failed)
        write_string(reply(), NULL, buffer_text(text));
    else
        reply_failure("out of memory");
    buffer_free(text);
}

void reply_problems(const SgfProblems *problems) {
    JsonWriter *json = reply();
    write_array_start(json, "problems");
    for (const SgfProblem *at = problems->at; at < problems->at + problems->count; at++) {
        write_object_start(json, NULL);
        write_string(json, "fault", sgf_fault_name(at->fault));
        write_int(json, "line", at->line);
        write_int(json, "column", at->column);
        write_int(json, "move", at->move);
        write_int(json, "number", at->number);
        write_object_end(json);
    }
    write_array_end(json);
    write_int(json, "problemsLeftOut", problems->left_out);
}

WASM_EXPORT(record_limits, void) {
    write_object_start(reply(), NULL);
    write_int(reply(), "bytes", SGF_MAX_BYTES);
    write_int(reply(), "moves", REVIEW_MAX_MOVES);
    write_object_end(reply());
}

WASM_EXPORT(record_charset, const void *bytes, size_t length) {
    write_string(reply(), NULL, sgf_charset(bytes, length).label);
}

/* Answers with the roots of its games. Without any, the only problem is the cause. */
WASM_EXPORT(record_open, const char *text, size_t length) {
    SgfProblems problems = {0};
    sgf_free(&record);
    sgf_parse(text, length, &record, &problems);
    write_object_start(reply(), NULL);
    write_array_start(reply(), "games");
    for (const SgfNode *root = record.first_game; root; root = root->sibling)
        write_int(reply(), NULL, root->id);
    write_array_end(reply());
    reply_problems(&problems);
    write_object_end(reply());
}

WASM_EXPORT(record_text, void) {
    Buffer text = {0};
    reply_text(&text, sgf_write(&record, &text));
}

WASM_EXPORT(record_line, int id) {
    Buffer text = {0};
    const SgfNode *node = record_node(id);
    reply_text(&text, node && line_write(node, &text));
}

WASM_EXPORT(record_link, int id) {
    Buffer text = {0};
    const SgfNode *node = record_node(id);
    reply_text(&text, node && link_write(node, &text));
}

WASM_EXPORT(record_read_link, const char *link, size_t length) {
    static const char *const STATUSES[] = {"read", "damaged", "newer"};
    (void)length;
    Buffer text = {0};
    write_object_start(reply(), NULL);
    write_string(reply(), "status", STATUSES[link_read(link, &text)]);
    write_string(reply(), "text", buffer_text(&text));
    write_object_end(reply());
    buffer_free(&text);
}

/* The loaded game as SGF. */
WASM_EXPORT(record_of_game, const char *black, size_t black_length, const char *white,
            size_t white_length, const char *date, size_t date_length) {
    (void)black_length, (void)white_length, (void)date_length;
    Buffer text = {0};
    reply_text(&text,
               sgf_write_played_game(loaded_game(), (SgfHeading){black, white, date}, &text));
}
