#include "sgf/write.h"

enum { LINE_WIDTH = 72 };

typedef struct {
    Buffer *out;
    size_t line_start;
} Writer;

static void break_line(Writer *writer) {
    buffer_append_char(writer->out, '\n');
    writer->line_start = writer->out->length;
}

static void break_long_line(Writer *writer) {
    if (writer->out->length - writer->line_start >= LINE_WIDTH)
        break_line(writer);
}

static void write_value(const SgfValue *value, Buffer *out) {
    int plain_colons = value->plain_colons;
    buffer_append_char(out, '[');
    for (const char *at = value->text; *at; at++) {
        if (*at == ']' || *at == '\\' || (*at == ':' && plain_colons-- > 0))
            buffer_append_char(out, '\\');
        buffer_append_char(out, *at);
    }
    buffer_append_char(out, ']');
}

static void write_node(Writer *writer, const SgfNode *node) {
    break_long_line(writer);
    buffer_append_char(writer->out, ';');
    for (const SgfProperty *property = node->properties; property; property = property->next) {
        if (property != node->properties)
            break_long_line(writer);
        buffer_append_text(writer->out, property->name);
        for (const SgfValue *value = property->values; value; value = value->next) {
            if (value != property->values)
                break_long_line(writer);
            write_value(value, writer->out);
        }
    }
}

static bool starts_variation(const SgfNode *node) {
    return !node->parent || node->parent->child->sibling;
}

void sgf_write_game(const SgfNode *root, Buffer *out) {
    Writer writer = {out, out->length};
    for (const SgfNode *node = root, *next; node; node = next) {
        if (node != root && (starts_variation(node) || node->parent == root))
            break_line(&writer);
        if (starts_variation(node))
            buffer_append_char(out, '(');
        write_node(&writer, node);
        next = sgf_walk(node);
        for (const SgfNode *done = node; done != (next ? next->parent : NULL); done = done->parent)
            if (starts_variation(done))
                buffer_append_char(out, ')');
    }
    break_line(&writer);
}

bool sgf_write(const SgfRecord *record, Buffer *out) {
    for (const SgfNode *root = record->first_game; root; root = root->sibling)
        sgf_write_game(root, out);
    return !record->failed && !out->failed;
}
