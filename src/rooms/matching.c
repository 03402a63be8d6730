/* Each vertex has a price, and an edge is tight if its ends' prices add up to its cost. Only tight
 * edges are ever matched, which makes the final matching the cheapest.
 *
 * A forest grows from the unmatched vertices along tight edges, its layers outer and inner in
 * turn. An edge between two trees lengthens the matching. One within a tree closes an odd cycle,
 * which shrinks into a single node, a blossom. When nothing can grow, the prices move until
 * something can. Nodes below `count` are the vertices, and the rest are blossoms. */
#include "rooms/matching.h"

#include <stdlib.h>

enum { NONE = -1 };

typedef enum { UNREACHED, OUTER, INNER } Layer;

typedef struct {
    int16_t from, to; /* vertices */
} Edge;

typedef struct {
    int parent; /* the blossom that holds it */
    int base;   /* its one vertex that is not matched within it */
    int64_t price;
    Layer layer;
    Edge entry; /* by which its tree reached it; from NONE at a root */
    /* A blossom's cycle, from the child that has the base. Edge i leads from child i to the next,
     * and the odd ones are matched. */
    int length;
    int16_t children[MAX_MATCHED];
    Edge edges[MAX_MATCHED];
} Node;

typedef struct {
    int count;
    const int64_t *costs;
    int *partners;
    int top[MAX_MATCHED]; /* the outermost node that holds each vertex */
    Node nodes[2 * MAX_MATCHED];
} Forest;

/* Costs are doubled, so that prices stay whole. */
static int64_t slack(const Forest *forest, int u, int v) {
    return 2 * forest->costs[u * forest->count + v] - forest->nodes[u].price -
           forest->nodes[v].price;
}

static Node *top_of(Forest *forest, int vertex) {
    return &forest->nodes[forest->top[vertex]];
}

/* The child of `blossom` that holds `vertex`; for NONE, the outermost node that does. */
static int holder_within(const Forest *forest, int blossom, int vertex) {
    int node = vertex;
    while (forest->nodes[node].parent != blossom)
        node = forest->nodes[node].parent;
    return node;
}

static void find_tops(Forest *forest) {
    for (int vertex = 0; vertex < forest->count; vertex++)
        forest->top[vertex] = holder_within(forest, NONE, vertex);
}

/* Rematches the inside of a node so that `vertex` is its base. */
static void rebase(Forest *forest, int index, int vertex) {
    if (index < forest->count)
        return;
    Node *blossom = &forest->nodes[index], before = *blossom;
    int holder = holder_within(forest, index, vertex), start = 0, length = blossom->length;
    while (blossom->children[start] != holder)
        start++;
    for (int i = 0; i < length; i++) {
        blossom->children[i] = before.children[(start + i) % length];
        blossom->edges[i] = before.edges[(start + i) % length];
    }
    blossom->base = vertex;
    rebase(forest, holder, vertex);
    for (int i = 1; i < length; i += 2) {
        Edge edge = blossom->edges[i];
        rebase(forest, blossom->children[i], edge.from);
        rebase(forest, blossom->children[i + 1], edge.to);
        forest->partners[edge.from] = edge.to;
        forest->partners[edge.to] = edge.from;
    }
}

/* Matches `vertex` with `partner`, and flips the path from there to its root. */
static void augment(Forest *forest, int vertex, int partner) {
    for (;;) {
        Edge from_inner = top_of(forest, vertex)->entry;
        rebase(forest, forest->top[vertex], vertex);
        forest->partners[vertex] = partner;
        if (from_inner.from == NONE)
            return;
        Edge from_outer = top_of(forest, from_inner.from)->entry;
        rebase(forest, forest->top[from_outer.to], from_outer.to);
        forest->partners[from_outer.to] = from_outer.from;
        vertex = from_outer.from;
        partner = from_outer.to;
    }
}

/* Lists the nodes from the one that holds `vertex` up to its root, and returns how many. */
static int climb(Forest *forest, int vertex, int *path) {
    int length = 0;
    for (; vertex != NONE; vertex = top_of(forest, vertex)->entry.from)
        path[length++] = forest->top[vertex];
    return length;
}

static void add_child(Forest *forest, int index, int child, Edge onward) {
    Node *blossom = &forest->nodes[index];
    forest->nodes[child].parent = index;
    blossom->children[blossom->length] = (int16_t)child;
    blossom->edges[blossom->length++] = onward;
}

/* `edge` joins two outer nodes. True if that lengthened the matching. */
static bool join(Forest *forest, Edge edge) {
    int near[MAX_MATCHED], far[MAX_MATCHED];
    int n = climb(forest, edge.from, near) - 1, f = climb(forest, edge.to, far) - 1;
    if (near[n] != far[f]) {
        augment(forest, edge.from, edge.to);
        augment(forest, edge.to, edge.from);
        return true;
    }
    while (n > 0 && f > 0 && near[n - 1] == far[f - 1])
        n--, f--;
    int index = forest->count;
    while (forest->nodes[index].length > 0)
        index++;
    const Node *fork = &forest->nodes[near[n]];
    forest->nodes[index] = (Node){NONE, fork->base, 0, OUTER, fork->entry};
    for (; n >= 0; n--)
        add_child(forest, index, near[n], n > 0 ? forest->nodes[near[n - 1]].entry : edge);
    for (int i = 0; i < f; i++) {
        Edge entry = forest->nodes[far[i]].entry;
        add_child(forest, index, far[i], (Edge){entry.to, entry.from});
    }
    find_tops(forest);
    return false;
}

static void reach(Forest *forest, Edge edge) {
    Node *inner = top_of(forest, edge.to);
    Edge matched = {(int16_t)inner->base, (int16_t)forest->partners[inner->base]};
    inner->layer = INNER;
    inner->entry = edge;
    top_of(forest, matched.to)->layer = OUTER;
    top_of(forest, matched.to)->entry = matched;
}

static void plant(Forest *forest) {
    for (int vertex = 0; vertex < forest->count; vertex++) {
        Node *node = top_of(forest, vertex);
        node->layer = forest->partners[node->base] == NONE ? OUTER : UNREACHED;
        node->entry = (Edge){NONE, NONE};
    }
}

static bool leads_out(Forest *forest, int u, int v) {
    return top_of(forest, u)->layer == OUTER && top_of(forest, v)->layer != INNER &&
           forest->top[u] != forest->top[v];
}

/* Grows the forest as far as it goes. True if the matching became longer on the way. */
static bool grow(Forest *forest) {
    for (bool grew = true; grew;) {
        grew = false;
        for (int pair = 0; pair < forest->count * forest->count; pair++) {
            Edge edge = {(int16_t)(pair / forest->count), (int16_t)(pair % forest->count)};
            if (!leads_out(forest, edge.from, edge.to) || slack(forest, edge.from, edge.to) > 0)
                continue;
            grew = true;
            if (top_of(forest, edge.to)->layer == UNREACHED)
                reach(forest, edge);
            else if (join(forest, edge))
                return true;
        }
    }
    return false;
}

static bool is_top_blossom(const Node *node, Layer layer) {
    return node->length > 0 && node->parent == NONE && node->layer == layer;
}

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

/* By as much as makes another edge tight, or an inner blossom's price zero. */
static void move_prices(Forest *forest) {
    int64_t step = INT64_MAX;
    for (int u = 0; u < forest->count; u++) {
        for (int v = 0; v < forest->count; v++)
            if (leads_out(forest, u, v))
                step =
                    least(step, slack(forest, u, v) / (top_of(forest, v)->layer == OUTER ? 2 : 1));
        if (is_top_blossom(top_of(forest, u), INNER))
            step = least(step, top_of(forest, u)->price);
    }
    for (int index = 0; index < 2 * forest->count; index++) {
        Node *node = &forest->nodes[index];
        const Node *owner = index < forest->count ? top_of(forest, index) : node;
        if (owner->parent == NONE)
            node->price += step * ((owner->layer == OUTER) - (owner->layer == INNER));
    }
}

/* Takes apart the inner blossoms that have no price left. True if there was one. */
static bool dissolve(Forest *forest) {
    bool found = false;
    for (Node *node = forest->nodes + forest->count;
         node < forest->nodes + 2 * (size_t)forest->count; node++) {
        if (!is_top_blossom(node, INNER) || node->price > 0)
            continue;
        for (int i = 0; i < node->length; i++) {
            forest->nodes[node->children[i]].parent = NONE;
            forest->nodes[node->children[i]].layer = UNREACHED;
        }
        node->length = 0;
        found = true;
    }
    find_tops(forest);
    return found;
}

bool match_cheapest(int count, const int64_t *costs, int *partners) {
    Forest *forest = calloc(1, sizeof *forest);
    if (!forest)
        return false;
    forest->count = count;
    forest->costs = costs;
    forest->partners = partners;
    for (int vertex = 0; vertex < count; vertex++) {
        forest->nodes[vertex] = (Node){.parent = NONE, .base = vertex};
        partners[vertex] = NONE;
    }
    find_tops(forest);
    for (int pairs = 0; pairs < count / 2; pairs++) {
        plant(forest);
        while (!grow(forest)) {
            move_prices(forest);
            if (dissolve(forest))
                plant(forest);
        }
    }
    free(forest);
    return true;
}
