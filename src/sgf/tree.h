/* A game record as trees of nodes with properties, whatever those mean.
 *
 * A node's first child continues its line, and that child's siblings are variations. The roots of
 * a collection's games are siblings too. All text is UTF-8, without SGF's escapes.
 *
 * Read the fields freely, but change them through the functions. When memory or a limit runs out,
 * `failed` is set and the change is not made; a NULL node is accepted, so callers check once. */
#pragma once

#include <stdbool.h>

enum {
    SGF_MAX_BYTES = 16 << 20, /* of a file */
    SGF_MAX_NODES = 1000000,
    SGF_MAX_DEPTH = 100000,   /* variations within variations */
    SGF_MAX_PROPERTIES = 256, /* different names in one node */
};

typedef struct SgfValue {
    struct SgfValue *next;
    int plain_colons; /* how many of its first colons are text, not the divider of a pair */
    char text[];
} SgfValue;

typedef struct SgfProperty {
    struct SgfProperty *next;
    SgfValue *values, *last_value; /* at least one */
    char name[];
} SgfProperty;

typedef struct SgfNode {
    struct SgfNode *parent, *child, *last_child, *sibling;
    SgfProperty *properties;
    int id; /* its index in the record's `nodes` */
} SgfNode;

typedef struct {
    SgfNode *first_game, *last_game;
    SgfNode **nodes;
    int node_count, node_capacity;
    bool failed;
} SgfRecord; /* empty when zeroed */

/* Leaves the record empty. */
void sgf_free(SgfRecord *record);

/* NULL unless there is such a node. */
SgfNode *sgf_node(const SgfRecord *record, int id);

SgfNode *sgf_root(SgfNode *node);

/* The last node of the line that `node` is on. */
SgfNode *sgf_line_end(SgfNode *node);

/* The node after `node` in a walk over all of its game, parents first; NULL after the last. */
SgfNode *sgf_walk(const SgfNode *node);

/* NULL if the node has none of that name. */
SgfProperty *sgf_property(const SgfNode *node, const char *name);

/* The property's first value, from which the others follow; or NULL. */
const SgfValue *sgf_values(const SgfNode *node, const char *name);

/* The first value's text; "" if there is none. */
const char *sgf_text(const SgfNode *node, const char *name);

/* The root of a new last game, and a new last child. */
SgfNode *sgf_add_game(SgfRecord *record);
SgfNode *sgf_add_node(SgfRecord *record, SgfNode *parent);

/* Adds one more value to a property. */
SgfValue *sgf_add(SgfRecord *record, SgfNode *node, const char *name, const char *text);

/* The same, without looking the name up again for each value of a long list. */
SgfValue *sgf_add_to(SgfRecord *record, SgfProperty *property, const char *text);

/* Makes `text` the property's only value. */
void sgf_set(SgfRecord *record, SgfNode *node, const char *name, const char *text);

/* As sgf_set, and the property comes first in its node. */
void sgf_set_first(SgfRecord *record, SgfNode *node, const char *name, const char *text);

/* Drops the property, if the node has it. */
void sgf_remove(SgfNode *node, const char *name);

/* Adds a paragraph to the node's comment. */
void sgf_add_comment(SgfRecord *record, SgfNode *node, const char *text);
