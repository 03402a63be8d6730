#include "sgf/edit.h"

#include <stdlib.h>

void sgf_remove_value(SgfNode *node, const char *name, const SgfValue *value) {
    SgfProperty *property = sgf_property(node, name);
    SgfValue **link = &property->values, *before = NULL;
    for (; *link != value; link = &(*link)->next)
        before = *link;
    SgfValue *removed = *link;
    *link = removed->next;
    if (property->last_value == removed)
        property->last_value = before;
    free(removed);
    if (!property->values)
        sgf_remove(node, name);
}

void sgf_detach(SgfNode *node) {
    SgfNode *parent = node->parent, **link = &parent->child, *before = NULL;
    for (; *link != node; link = &(*link)->sibling)
        before = *link;
    *link = node->sibling;
    if (parent->last_child == node)
        parent->last_child = before;
    node->parent = node->sibling = NULL;
}

void sgf_make_first(SgfNode *node) {
    SgfNode *parent = node->parent;
    sgf_detach(node);
    node->parent = parent;
    node->sibling = parent->child;
    parent->child = node;
    if (!parent->last_child)
        parent->last_child = node;
}
