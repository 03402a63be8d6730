#include "sgf/tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"

static void free_values(SgfValue *value, const SgfValue *end) {
    for (SgfValue *next; value != end; value = next) {
        next = value->next;
        free(value);
    }
}

void sgf_free(SgfRecord *record) {
    for (int id = 0; id < record->node_count; id++) {
        for (SgfProperty *next, *property = record->nodes[id]->properties; property;
             property = next) {
            next = property->next;
            free_values(property->values, NULL);
            free(property);
        }
        free(record->nodes[id]);
    }
    free(record->nodes);
    *record = (SgfRecord){0};
}

SgfNode *sgf_node(const SgfRecord *record, int id) {
    return id >= 0 && id < record->node_count ? record->nodes[id] : NULL;
}

SgfNode *sgf_root(SgfNode *node) {
    while (node->parent)
        node = node->parent;
    return node;
}

SgfNode *sgf_line_end(SgfNode *node) {
    while (node->child)
        node = node->child;
    return node;
}

SgfNode *sgf_walk(const SgfNode *node) {
    if (node->child)
        return node->child;
    while (node->parent && !node->sibling)
        node = node->parent;
    return node->parent ? node->sibling : NULL;
}

SgfProperty *sgf_property(const SgfNode *node, const char *name) {
    SgfProperty *property = node ? node->properties : NULL;
    while (property && strcmp(property->name, name) != 0)
        property = property->next;
    return property;
}

const SgfValue *sgf_values(const SgfNode *node, const char *name) {
    const SgfProperty *property = sgf_property(node, name);
    return property ? property->values : NULL;
}

const char *sgf_text(const SgfNode *node, const char *name) {
    const SgfValue *value = sgf_values(node, name);
    return value ? value->text : "";
}

static void *fail(SgfRecord *record) {
    record->failed = true;
    return NULL;
}

static SgfNode *append_node(SgfRecord *record, SgfNode **first, SgfNode **last) {
    if (record->node_count == SGF_MAX_NODES)
        return fail(record);
    if (record->node_count == record->node_capacity) {
        int capacity = 2 * record->node_capacity + 64;
        SgfNode **nodes = realloc(record->nodes, capacity * sizeof(SgfNode *));
        if (!nodes)
            return fail(record);
        record->nodes = nodes;
        record->node_capacity = capacity;
    }
    SgfNode *node = calloc(1, sizeof *node);
    if (!node)
        return fail(record);
    node->id = record->node_count++;
    record->nodes[node->id] = node;
    *(*last ? &(*last)->sibling : first) = node;
    *last = node;
    return node;
}

SgfNode *sgf_add_game(SgfRecord *record) {
    return append_node(record, &record->first_game, &record->last_game);
}

SgfNode *sgf_add_node(SgfRecord *record, SgfNode *parent) {
    SgfNode *node = parent ? append_node(record, &parent->child, &parent->last_child) : NULL;
    if (node)
        node->parent = parent;
    return node;
}

static SgfProperty *append_property(SgfNode *node, const char *name) {
    SgfProperty **link = &node->properties;
    int count = 0;
    for (; *link; link = &(*link)->next)
        count++;
    size_t size = strlen(name) + 1;
    if (count < SGF_MAX_PROPERTIES && (*link = calloc(1, sizeof(SgfProperty) + size)))
        memcpy((*link)->name, name, size);
    return *link;
}

static SgfValue *new_value(const char *text) {
    size_t size = strlen(text) + 1;
    SgfValue *value = calloc(1, sizeof *value + size);
    if (value)
        memcpy(value->text, text, size);
    return value;
}

static SgfValue *append_value(SgfProperty *property, SgfValue *value) {
    *(property->values ? &property->last_value->next : &property->values) = value;
    property->last_value = value;
    return value;
}

SgfValue *sgf_add(SgfRecord *record, SgfNode *node, const char *name, const char *text) {
    SgfValue *value = node ? new_value(text) : NULL;
    if (!value)
        return fail(record);
    SgfProperty *property = sgf_property(node, name);
    if (!property && !(property = append_property(node, name))) {
        free(value);
        return fail(record);
    }
    return append_value(property, value);
}

SgfValue *sgf_add_to(SgfRecord *record, SgfProperty *property, const char *text) {
    SgfValue *value = new_value(text);
    return value ? append_value(property, value) : fail(record);
}

void sgf_set(SgfRecord *record, SgfNode *node, const char *name, const char *text) {
    SgfValue *value = sgf_add(record, node, name, text);
    if (!value)
        return;
    SgfProperty *property = sgf_property(node, name);
    free_values(property->values, value);
    property->values = value;
}

/* NULL if the node does not have it. */
static SgfProperty *unlink_property(SgfNode *node, const char *name) {
    SgfProperty *property = sgf_property(node, name);
    if (!property)
        return NULL;
    SgfProperty **link = &node->properties;
    while (*link != property)
        link = &(*link)->next;
    *link = property->next;
    return property;
}

void sgf_set_first(SgfRecord *record, SgfNode *node, const char *name, const char *text) {
    sgf_set(record, node, name, text);
    SgfProperty *property = unlink_property(node, name);
    if (!property)
        return;
    property->next = node->properties;
    node->properties = property;
}

void sgf_remove(SgfNode *node, const char *name) {
    SgfProperty *property = unlink_property(node, name);
    if (property)
        free_values(property->values, NULL);
    free(property);
}

void sgf_add_comment(SgfRecord *record, SgfNode *node, const char *text) {
    Buffer comment = {0};
    for (const SgfValue *old = sgf_values(node, "C"); old; old = old->next)
        if (old->text[0])
            buffer_printf(&comment, "%s\n\n", old->text);
    buffer_append_text(&comment, text);
    if (comment.failed)
        record->failed = true;
    else
        sgf_set(record, node, "C", buffer_text(&comment));
    buffer_free(&comment);
}
