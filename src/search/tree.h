/* The search tree's nodes, in a pool of fixed size.
 *
 * A node's children are a list through `sibling`, made one at a time, in order, from the choices
 * of its expansion. Its sums are for the player who made its move. */
#pragma once

#include "search/expansion.h"

typedef enum {
    NODE_NEW,
    NODE_EVALUATING, /* by some thread */
    NODE_OPEN,
    NODE_FINAL, /* its expansion's estimate is all there is to know */
} NodeState;

typedef struct Node {
    struct Node *child, *sibling;
    double win_sum, win_square_sum, lead_sum;
    int visits;
    int probes;    /* those of the visits that were ordered, not earned */
    int in_flight; /* visits on their way below; they count as losses, to spread threads out */
    float prior;
    Point point;
    uint8_t state; /* a NodeState */
    uint8_t made;  /* how many of the choices are children */
    Expansion expansion;
} Node;

typedef struct {
    Node *root;
    Node *pool, *spare; /* `spare` lists released nodes, through `sibling` */
    int capacity, touched, used;
} Tree;

bool tree_init(Tree *tree, size_t bytes);
void tree_free(Tree *tree);

/* Leaves a new root alone. */
void tree_clear(Tree *tree);

/* Makes the root's child at `point` the root, or clears the tree if there is none. */
void tree_advance(Tree *tree, Point point);

/* Frees room for `count` nodes, if need be by dropping the least visited branches' detail.
 * The root's children, and nodes with visits in flight, stay. */
void tree_reserve(Tree *tree, int count);

/* Needs room reserved. */
Node *tree_add_child(Tree *tree, Node *parent, Point point, float prior);

Node *node_find_child(const Node *parent, Point point);

/* For the player who made the node's move. Needs a visit. */
static inline Estimate node_estimate(const Node *node) {
    return (Estimate){(float)(node->win_sum / node->visits),
                      (float)(node->lead_sum / node->visits)};
}
