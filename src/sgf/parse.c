#include "sgf/parse.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "sgf/repair.h"

typedef struct {
    const char *at, *end;
    int line, column;
    SgfRecord *record;
    SgfProblems *problems;
    SgfNode *node;      /* the last one on the current line; NULL before a game's first */
    bool node_is_open;  /* whether a property would belong to it */
    SgfNode **branches; /* where each open parenthesis branched off */
    int depth;
    Buffer name, value;
    SgfProperty *list; /* the property being read, once it has a value; never a move */
    bool stopped;      /* by an error */
} Parser;

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool is_letter(char c) {
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

static const char *skip(const Parser *parser, const char *at, bool (*is_skipped)(char)) {
    while (at < parser->end && is_skipped(*at))
        at++;
    return at;
}

static bool has(const Parser *parser, const char *at, const char *any_of) {
    return at < parser->end && *at && strchr(any_of, *at);
}

static void advance_to(Parser *parser, const char *to) {
    for (; parser->at < to; parser->at++) {
        if (*parser->at == '\n' || (*parser->at == '\r' && !has(parser, parser->at + 1, "\n")))
            parser->line++, parser->column = 1;
        else if ((*parser->at & 0xC0) != 0x80)
            parser->column++;
    }
}

static SgfProblem here(const Parser *parser, SgfFault fault) {
    return (SgfProblem){fault, parser->line, parser->column};
}

static void stop(Parser *parser, SgfFault fault, int limit) {
    if (parser->stopped)
        return;
    *parser->problems = (SgfProblems){.count = 1, .at = {here(parser, fault)}};
    parser->problems->at[0].number = limit;
    parser->stopped = true;
}

/* Whether a name and a bracket follow, or the text ends before they can. */
static bool property_follows(const Parser *parser, const char *at) {
    const char *name_end = skip(parser, at, is_letter), *next = skip(parser, name_end, is_space);
    return name_end > at && (next == parser->end || *next == '[');
}

static bool structure_follows(const Parser *parser, const char *at) {
    at = skip(parser, at, is_space);
    return at == parser->end || has(parser, at, ";()[") || property_follows(parser, at);
}

/* The parenthesis that opens the next game, past any in the prose before it; or the end. */
static const char *find_game(const Parser *parser) {
    for (const char *at = parser->at; at < parser->end; at++) {
        if (*at != '(')
            continue;
        const char *next = skip(parser, at + 1, is_space);
        if (has(parser, next, ";") ? structure_follows(parser, next + 1)
                                   : property_follows(parser, next))
            return at;
    }
    return parser->end;
}

static void start_node(Parser *parser) {
    SgfRecord *record = parser->record;
    parser->node = parser->node ? sgf_add_node(record, parser->node) : sgf_add_game(record);
    parser->node_is_open = true;
    if (!parser->node)
        stop(parser, record->node_count == SGF_MAX_NODES ? SGF_TOO_MANY_NODES : SGF_OUT_OF_MEMORY,
             SGF_MAX_NODES);
}

/* FF[3] ignores lower case, as in "AddBlack"; "sz" and "Sz" are just typed carelessly. */
static void read_name(Parser *parser) {
    const char *end = skip(parser, parser->at, is_letter);
    bool has_capital = false;
    for (const char *at = parser->at; at < end; at++)
        has_capital |= *at < 'a';
    buffer_clear(&parser->name);
    for (const char *at = parser->at; at < end; at++)
        if (*at < 'a' || !has_capital || end - parser->at <= 2)
            buffer_append_char(&parser->name, (char)(ascii_lower(*at) - 'a' + 'A'));
    advance_to(parser, skip(parser, end, is_space));
}

/* Appends one character, with any line end as \n, and returns the text after it. */
static const char *read_character(Parser *parser, const char *at, bool escaped) {
    if (has(parser, at, "\r\n")) {
        if (!escaped) /* else a soft line break */
            buffer_append_char(&parser->value, '\n');
        return at + 1 + has(parser, at + 1, *at == '\r' ? "\n" : "\r");
    }
    uint32_t character;
    int width = utf8_decode(at, parser->end - at, &character);
    utf8_append(&parser->value, width && character ? character : REPLACEMENT_CHARACTER);
    return at + (width ? width : 1);
}

/* From an opening bracket; false if the text ends before the closing one. */
static bool read_value(Parser *parser, int *plain_colons) {
    buffer_clear(&parser->value);
    const char *at = parser->at + 1;
    int open_brackets = 0;
    bool divided = false;
    while (at < parser->end) {
        bool escaped = *at == '\\';
        if (escaped && ++at == parser->end)
            break;
        /* Some servers leave the bracket in "name [3k]: hello" unescaped. */
        if (*at == ']' && !escaped && (open_brackets == 0 || structure_follows(parser, at + 1)))
            break;
        open_brackets += (*at == '[') - (*at == ']' && open_brackets > 0);
        divided |= *at == ':' && !escaped;
        *plain_colons += *at == ':' && !divided;
        at = read_character(parser, at, escaped);
    }
    advance_to(parser, at + (at < parser->end));
    return at < parser->end;
}

static int count_properties(const SgfNode *node) {
    int count = 0;
    for (const SgfProperty *property = node->properties; property; property = property->next)
        count++;
    return count;
}

static void store_value(Parser *parser, int plain_colons) {
    const char *name = buffer_text(&parser->name);
    /* A second move in one node has lost its semicolon. */
    bool is_move = strcmp(name, "B") == 0 || strcmp(name, "W") == 0;
    if (!parser->node_is_open ||
        (is_move && (sgf_values(parser->node, "B") || sgf_values(parser->node, "W"))))
        start_node(parser);
    if (parser->stopped)
        return;
    const char *text = buffer_text(&parser->value);
    SgfValue *value = parser->list ? sgf_add_to(parser->record, parser->list, text)
                                   : sgf_add(parser->record, parser->node, name, text);
    if (!parser->list && !is_move)
        parser->list = sgf_property(parser->node, name);
    if (value && !parser->name.failed && !parser->value.failed)
        value->plain_colons = plain_colons;
    else if (count_properties(parser->node) == SGF_MAX_PROPERTIES)
        stop(parser, SGF_TOO_MANY_PROPERTIES, SGF_MAX_PROPERTIES);
    else
        stop(parser, SGF_OUT_OF_MEMORY, 0);
}

/* Values without a name are read and dropped. Of a value that is cut off, a comment is kept. */
static void read_property(Parser *parser) {
    read_name(parser);
    parser->list = NULL;
    while (!parser->stopped && has(parser, parser->at, "[")) {
        int plain_colons = 0;
        bool whole = read_value(parser, &plain_colons);
        if (whole ? parser->name.length > 0 : strcmp(buffer_text(&parser->name), "C") == 0)
            store_value(parser, plain_colons);
        advance_to(parser, skip(parser, parser->at, is_space));
    }
}

static void read_mark(Parser *parser) {
    if (*parser->at == ';') {
        start_node(parser);
    } else if (*parser->at == ')') {
        parser->node = parser->branches[--parser->depth];
        parser->node_is_open = false;
    } else if (parser->depth < SGF_MAX_DEPTH) {
        if (parser->depth > 0 && !parser->node)
            start_node(parser);
        parser->branches[parser->depth++] = parser->node;
        parser->node_is_open = false;
    } else {
        stop(parser, SGF_TOO_DEEP, SGF_MAX_DEPTH);
    }
    advance_to(parser, parser->at + 1);
}

static void read_tree(Parser *parser) {
    bool straying = false; /* one warning serves a run of stray text */
    do {
        const char *at = parser->at;
        bool is_mark = has(parser, at, ";()"), is_known = is_mark || property_follows(parser, at);
        if (!is_known && !straying)
            sgf_report(parser->problems, here(parser, SGF_STRAY_TEXT));
        straying = !is_known;
        if (is_mark)
            read_mark(parser);
        else if (is_known || *at == '[')
            read_property(parser);
        else
            advance_to(parser, is_letter(*at) ? skip(parser, at, is_letter) : at + 1);
        advance_to(parser, skip(parser, parser->at, is_space));
    } while (parser->depth > 0 && parser->at < parser->end && !parser->stopped);
    if (parser->depth > 0 && !parser->stopped)
        sgf_report(parser->problems, here(parser, SGF_CUT_OFF));
}

static void read_game(Parser *parser) {
    SgfRecord *record = parser->record;
    SgfNode *previous = record->last_game;
    SgfProblem place = here(parser, SGF_NOT_SGF);
    read_tree(parser);
    if (parser->stopped || record->last_game == previous)
        return;
    if (!sgf_repair(record, record->last_game, place, parser->problems)) {
        *(previous ? &previous->sibling : &record->first_game) = NULL;
        record->last_game = previous;
    }
    if (record->failed)
        stop(parser, SGF_OUT_OF_MEMORY, 0);
}

static void read_collection(Parser *parser) {
    advance_to(parser, skip(parser, parser->at, is_space));
    if (parser->at == parser->end)
        stop(parser, SGF_EMPTY, 0);
    bool has_zeros = memchr(parser->at, '\0', parser->end - parser->at);
    SgfProblem cause = has_zeros ? (SgfProblem){SGF_NOT_TEXT} : here(parser, SGF_NOT_SGF);
    while (!parser->stopped && parser->at < parser->end) {
        const char *start = find_game(parser);
        /* Prose around a game is usual, but a bracket after one means that it closed too early. */
        if (parser->record->first_game && memchr(parser->at, '[', start - parser->at))
            sgf_report(parser->problems, here(parser, SGF_STRAY_TEXT));
        advance_to(parser, start);
        if (start < parser->end)
            read_game(parser);
    }
    if (parser->stopped || parser->record->first_game)
        return;
    for (int i = parser->problems->count - 1; i >= 0; i--)
        if (parser->problems->at[i].fault <= SGF_BAD_SIZE)
            cause = parser->problems->at[i];
    *parser->problems = (SgfProblems){.count = 1, .at = {cause}};
    parser->stopped = true;
}

bool sgf_parse(const char *text, size_t length, SgfRecord *record, SgfProblems *problems) {
    Parser parser = {.at = text, .end = text + length, .record = record, .problems = problems};
    *problems = (SgfProblems){0};
    if (length >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0)
        parser.at += 3;
    size_t most_depth = length < SGF_MAX_DEPTH ? length + 1 : SGF_MAX_DEPTH;
    if (length > SGF_MAX_BYTES) {
        stop(&parser, SGF_TOO_LARGE, SGF_MAX_BYTES);
    } else if (!(parser.branches = calloc(most_depth, sizeof(SgfNode *)))) {
        stop(&parser, SGF_OUT_OF_MEMORY, 0);
    } else {
        parser.line = parser.column = 1;
        read_collection(&parser);
    }
    free(parser.branches);
    buffer_free(&parser.name);
    buffer_free(&parser.value);
    if (parser.stopped)
        sgf_free(record);
    return !parser.stopped;
}
