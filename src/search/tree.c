#include "search/tree.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

bool tree_init(Tree *tree, size_t bytes) {
    *tree = (Tree){.capacity = (int)(bytes / sizeof(Node)), .pool = malloc(bytes)};
    if (tree->pool)
        tree_clear(tree);
    return tree->pool != NULL;
}

void tree_free(Tree *tree) {
    free(tree->pool);
}

static Node *allocate(Tree *tree) {
    assert(tree->used < tree->capacity);
    tree->used++;
    Node *node = tree->spare;
    if (node)
        tree->spare = node->sibling;
    else
        node = &tree->pool[tree->touched++];
    *node = (Node){0};
    return node;
}

void tree_clear(Tree *tree) {
    tree->spare = NULL;
    tree->touched = tree->used = 0;
    tree->root = allocate(tree);
}

/* Releases `node`, its later siblings, and all below them but `kept`. */
static void release(Tree *tree, Node *node, const Node *kept) {
    while (node) {
        Node *sibling = node->sibling;
        if (node != kept) {
            release(tree, node->child, kept);
            node->sibling = tree->spare;
            tree->spare = node;
            tree->used--;
        }
        node = sibling;
    }
}

void tree_advance(Tree *tree, Point point) {
    Node *child = node_find_child(tree->root, point);
    if (!child || child->state != NODE_OPEN) {
        tree_clear(tree);
        return;
    }
    release(tree, tree->root, child);
    child->sibling = NULL;
    tree->root = child;
}

/* A pruned node keeps its sums, and grows its children again if it is visited again. */
static void prune_below(Tree *tree, const Node *parent, int most_visits) {
    for (Node *node = parent->child; node; node = node->sibling) {
        if (node->visits > most_visits || node->in_flight > 0) {
            prune_below(tree, node, most_visits);
        } else {
            release(tree, node->child, NULL);
            node->child = NULL;
            node->made = 0;
        }
    }
}

void tree_reserve(Tree *tree, int count) {
    if (tree->used + count <= tree->capacity)
        return;
    int goal = tree->capacity / 2;
    for (int visits = 2; tree->used > goal && visits <= INT_MAX / 2; visits *= 2)
        prune_below(tree, tree->root, visits);
}

Node *tree_add_child(Tree *tree, Node *parent, Point point, float prior) {
    Node *child = allocate(tree);
    child->point = point;
    child->prior = prior;
    child->sibling = parent->child;
    parent->child = child;
    return child;
}

Node *node_find_child(const Node *parent, Point point) {
    Node *child = parent->child;
    while (child && child->point != point)
        child = child->sibling;
    return child;
}
