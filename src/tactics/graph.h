/* Inside the solver: a zone as a graph of at most 64 nodes, so that a position is two words.
 *
 * A node is a point in play, all the walls of one colour, or a whole chain whose capture ends the
 * fight: the target, and any other LONG_CHAIN. */
#pragma once

#include "tactics/zone.h"

enum { MAX_NODES = 64 };

typedef uint64_t Nodes; /* a set, one bit a node */

typedef struct {
    Nodes all, target;
    Nodes decisive; /* the nodes that are whole chains */
    Nodes beside[MAX_NODES];
    int8_t node_at[MAX_POINTS];
} Graph;

typedef struct {
    Nodes of[COLOURS]; /* the nodes of each Colour, EMPTY included */
} Stones;

static inline int count_of(Nodes nodes) {
    return __builtin_popcountll(nodes);
}

static inline int index_of(Nodes node) {
    return __builtin_ctzll(node);
}

/* `target` is a stone in play, or NO_POINT. False if the zone is too large. */
bool graph_build(const Board *board, const Zone *zone, Point target, Graph *graph, Stones *stones);

typedef struct {
    Nodes captured;
    Nodes ko;      /* the node that may not be retaken at once */
    int liberties; /* of the stone played: 0 for a suicide, MAX_NODES at a wall */
} Effect;

/* After a suicide, `stones` is of no use. */
Effect graph_play(const Graph *graph, Stones *stones, Colour colour, Nodes node);

/* What is `colour`'s for good: stones that are pass-alive or at its wall, and their territory. */
Nodes graph_secure(const Graph *graph, const Stones *stones, Colour colour);

/* `colour`'s stones and the empty nodes that they alone enclose. */
Nodes graph_area(const Graph *graph, const Stones *stones, Colour colour);
