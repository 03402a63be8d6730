/* A small search tree whose leaves the caller evaluates, one at a time and whenever it suits.
 *
 * The tree asks about a position, and is later told the network's result. The caller chooses the
 * move at the root; PUCT chooses below it. Nodes hold no board: each visit replays its moves, which
 * costs less than fetching boards that thousands of other games have pushed out of the cache. */
#pragma once

#include "net/nefes/input.h"

enum { MAX_SIMULATIONS = 128, MAX_NODES = MAX_SIMULATIONS + 1, ROOT = 0, NO_NODE = -1 };

/* The logit of a move that is not to be searched. */
#define CLOSED (-1e9f)

/* A "choice" is a point, or the number of points for the pass: an index into a policy. */
enum { MAX_CHOICES = MAX_POINTS + 1 };

/* A result is a logit for each choice, then these. */
enum { RESULT_WIN_LOGIT, RESULT_LEAD, RESULT_EXTRAS };

/* For the side to move. */
typedef struct {
    float win; /* from -1 to 1 */
    float lead;
} Value;

typedef struct {
    int16_t parent, child, sibling, choice, visits;
    int16_t untried;         /* the likeliest choice that has no child yet */
    float utility;           /* summed over the visits, for the side to move here */
    Value sum;               /* likewise */
    float prior, tried;      /* this node's own, and that of all its children */
    float top_logit, weight; /* what turns a logit into a prior; `weight` is 0 until needed */
} Node;

typedef struct {
    const Game *game;
    bool reads; /* it asks with the planes of net_input_add_reading; false at first */
    int choices, used;
    float centre; /* the lead for Black at which a point matters most */
    struct {
        int node;
        Colour to_move;
        bool pass_ends_game;
        float margin; /* if it does */
    } asked;
    float *logits; /* `choices` for each node */
    Node nodes[MAX_NODES];
} Tree;

/* False when out of memory. `game` must outlive the tree. */
bool tree_init(Tree *tree, const Game *game, int size);
void tree_free(Tree *tree);

/* Drops every node, and asks about the game's present position. */
void tree_ask_root(Tree *tree, NetInput *input);

/* Starts a visit with `choice`. False if it reached the end of the game, and so asks nothing. */
bool tree_ask_below(Tree *tree, int choice, NetInput *input);

/* Answers the last question. Any floats will do, even infinite ones. */
void tree_tell(Tree *tree, const float *result);

/* The root's child for `choice`, or NULL. */
const Node *tree_root_child(const Tree *tree, int choice);

static inline int tree_pass(const Tree *tree) {
    return tree->choices - 1;
}

static inline Point tree_point(const Tree *tree, int choice) {
    return choice == tree_pass(tree) ? PASS : (Point)choice;
}

static inline bool is_open(float logit) {
    return logit > CLOSED / 2;
}

/* The first of the greatest. */
int index_of_greatest(const float *values, int count);

/* A logit's weight beside the greatest. Never 0, nor so small that arithmetic slows. */
float relative_weight(float logit, float top_logit);
