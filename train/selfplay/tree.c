/* Grows the self-play tree by PUCT, on the positions and inputs that the engine itself uses. */
#include "selfplay/tree.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

/* Apart from the engine's own constants: these shape the training targets, not its play. */
#define EXPLORATION 1.1f
#define UNTRIED_DISCOUNT 0.2f
#define LEAD_WEIGHT 0.22f
#define LEAD_SPREAD 1.1f /* times the board's side */
#define CENTRE_SHARE 0.85f
#define LARGEST_RESULT 1e4f

static_assert((int)MAX_NODES <= (int)MAX_DEPTH, "a line through every node must fit a Position");

int index_of_greatest(const float *values, int count) {
    int best = 0;
    float greatest = values[0];
    for (int i = 1; i < count; i++) {
        if (values[i] > greatest) {
            greatest = values[i];
            best = i;
        }
    }
    return best;
}

float relative_weight(float logit, float top_logit) {
    return logit - top_logit > -30 ? expf(logit - top_logit) : 1e-13f;
}

bool tree_init(Tree *tree, const Game *game, int size) {
    tree->game = game;
    tree->reads = false;
    tree->choices = size * size + 1;
    tree->logits = calloc((size_t)MAX_NODES * tree->choices, sizeof *tree->logits);
    return tree->logits;
}

void tree_free(Tree *tree) {
    free(tree->logits);
}

static float *logits_of(const Tree *tree, int node) {
    return tree->logits + (size_t)node * tree->choices;
}

static int add_node(Tree *tree, int parent, int choice) {
    assert(tree->used < MAX_NODES);
    int added = tree->used++;
    tree->nodes[added] =
        (Node){.parent = parent, .child = NO_NODE, .sibling = NO_NODE, .choice = choice};
    if (parent != NO_NODE) {
        tree->nodes[added].sibling = tree->nodes[parent].child;
        tree->nodes[parent].child = added;
    }
    return added;
}

const Node *tree_root_child(const Tree *tree, int choice) {
    for (int at = tree->nodes[ROOT].child; at != NO_NODE; at = tree->nodes[at].sibling)
        if (tree->nodes[at].choice == choice)
            return &tree->nodes[at];
    return NULL;
}

static float utility_of(const Tree *tree, Colour to_move, Value value) {
    float surplus = value.lead - colour_sign(to_move) * tree->centre;
    return value.win + LEAD_WEIGHT * atanf(surplus / (LEAD_SPREAD * tree->game->rules.size));
}

static Value value_of_margin(float margin) {
    return (Value){.win = margin > 0 ? 1 : -1, .lead = margin};
}

static void back_up(Tree *tree, int leaf, Colour to_move, Value value) {
    float utility = utility_of(tree, to_move, value), sign = 1;
    for (int at = leaf; at != NO_NODE; at = tree->nodes[at].parent) {
        Node *node = &tree->nodes[at];
        node->visits++;
        node->utility += sign * utility;
        node->sum.win += sign * value.win;
        node->sum.lead += sign * value.lead;
        sign = -sign;
    }
}

/* Filling a point that one chain surrounds alone connects nothing, and only costs a liberty. */
static bool fills_own_eye(const Board *board, Colour colour, Point point) {
    Point above_or_below = point >= board->size ? point - board->size : point + board->size;
    if (board->stone[above_or_below] != colour) /* the usual case, settled cheaply */
        return false;
    Neighbours around = neighbours_of(board->size, point);
    for (int i = 0; i < around.count; i++)
        if (board->stone[around.at[i]] != colour ||
            board->head[around.at[i]] != board->head[around.at[0]])
            return false;
    return true;
}

/* Until the result comes, the node's logits only tell the open choices from the closed. */
static void ask(Tree *tree, int node, const Position *position, NetInput *input) {
    net_input_encode(input, position);
    if (tree->reads)
        net_input_add_reading(input, position);
    Colour to_move = position->to_move;
    float *logits = logits_of(tree, node);
    for (int point = 0; point < tree_pass(tree); point++)
        logits[point] =
            position_is_legal(position, point) && !fills_own_eye(&position->board, to_move, point)
                ? 0
                : CLOSED;
    logits[tree_pass(tree)] = 0;
    tree->asked.node = node;
    tree->asked.to_move = to_move;
    tree->asked.pass_ends_game = position->passes > 0;
    if (tree->asked.pass_ends_game)
        tree->asked.margin = position_margin(position);
}

void tree_ask_root(Tree *tree, NetInput *input) {
    Position position;
    position_init(&position, tree->game, game_to_move(tree->game));
    tree->used = 0;
    ask(tree, add_node(tree, NO_NODE, tree_pass(tree)), &position, input);

    /* A young network would otherwise learn to end its games at once. */
    int pass = tree_pass(tree);
    if (tree->game->move_count < pass * 2 / 5 &&
        is_open(tree->logits[index_of_greatest(tree->logits, pass)])) {
        tree->logits[pass] = CLOSED;
        tree->asked.pass_ends_game = false;
    }
}

/* Written so that a NaN becomes the lower bound. */
static float bounded(float number) {
    float floored = number > -LARGEST_RESULT ? number : -LARGEST_RESULT;
    return floored < LARGEST_RESULT ? floored : LARGEST_RESULT;
}

void tree_tell(Tree *tree, const float *result) {
    int choices = tree->choices;
    float *logits = logits_of(tree, tree->asked.node);
    for (int choice = 0; choice < choices; choice++) {
        float told = bounded(result[choice]);
        logits[choice] = is_open(logits[choice]) ? told : CLOSED;
    }
    Colour to_move = tree->asked.to_move;
    Value value = {.win = tanhf(bounded(result[choices + RESULT_WIN_LOGIT]) / 2),
                   .lead = bounded(result[choices + RESULT_LEAD])};
    if (tree->asked.node == ROOT)
        tree->centre = CENTRE_SHARE * colour_sign(to_move) * value.lead;
    if (tree->asked.pass_ends_game) { /* so the position is worth at least its count */
        Value counted = value_of_margin(tree->asked.margin);
        if (utility_of(tree, to_move, counted) > utility_of(tree, to_move, value)) {
            value = counted;
            logits[tree_pass(tree)] = logits[index_of_greatest(logits, choices)];
        }
    }
    back_up(tree, tree->asked.node, to_move, value);
}

/* Most nodes are never visited again, so this waits until one is. */
static void weigh_choices(Node *node, const float *logits, int choices) {
    node->untried = index_of_greatest(logits, choices);
    node->top_logit = logits[node->untried];
    for (int choice = 0; choice < choices; choice++)
        node->weight += relative_weight(logits[choice], node->top_logit);
}

/* The child to visit next, which may be new. A tried choice's logit is closed. */
static int select_child(Tree *tree, int parent) {
    Node *node = &tree->nodes[parent];
    float *logits = logits_of(tree, parent);
    if (node->weight == 0)
        weigh_choices(node, logits, tree->choices);
    float exploration = EXPLORATION * sqrtf(node->visits);
    float prior = relative_weight(logits[node->untried], node->top_logit) / node->weight;
    float best = CLOSED;
    if (is_open(logits[node->untried]))
        best = node->utility / node->visits - UNTRIED_DISCOUNT * sqrtf(node->tried) +
               exploration * prior;

    int chosen = NO_NODE;
    for (int at = node->child; at != NO_NODE; at = tree->nodes[at].sibling) {
        const Node *child = &tree->nodes[at];
        float promise =
            -child->utility / child->visits + exploration * child->prior / (1 + child->visits);
        if (promise > best) {
            best = promise;
            chosen = at;
        }
    }
    if (chosen != NO_NODE)
        return chosen;

    chosen = add_node(tree, parent, node->untried);
    tree->nodes[chosen].prior = prior;
    node->tried += prior;
    logits[node->untried] = CLOSED;
    node->untried = index_of_greatest(logits, tree->choices);
    return chosen;
}

bool tree_ask_below(Tree *tree, int choice, NetInput *input) {
    Position position;
    position_init(&position, tree->game, game_to_move(tree->game));
    const Node *first = tree_root_child(tree, choice);
    int at = first ? (int)(first - tree->nodes) : add_node(tree, ROOT, choice);
    for (;; at = select_child(tree, at)) {
        position_play(&position, tree_point(tree, tree->nodes[at].choice));
        if (position.passes == 2) {
            Value counted = value_of_margin(position_margin(&position));
            back_up(tree, at, position.to_move, counted);
            return false;
        }
        if (tree->nodes[at].visits == 0) {
            ask(tree, at, &position, input);
            return true;
        }
    }
}
