#include "tactics/graph.h"

#include <string.h>

enum { WALL_NODES = 2 };

static Nodes wall_of(Colour colour) {
    return (Nodes)1 << (colour - BLACK);
}

static Nodes first_of(Nodes nodes) {
    return nodes & (~nodes + 1);
}

/* False if there are too many. */
static bool number_nodes(const Board *board, const Zone *zone, Point target, Graph *graph) {
    int count = WALL_NODES;
    memset(graph, 0, sizeof *graph);
    for (int point = 0; point < board_points(board); point++) {
        if (zone->wall[point] != EMPTY) {
            graph->node_at[point] = (int8_t)index_of(wall_of(zone->wall[point]));
            continue;
        }
        if (graph->node_at[point] != 0)
            continue;
        if (count == MAX_NODES)
            return false;
        Nodes node = (Nodes)1 << count;
        graph->node_at[point] = (int8_t)count++;
        if (board->stone[point] == EMPTY || target == NO_POINT)
            continue;
        if (board->head[point] == board->head[target])
            graph->target = node;
        else if (chain_length(board, point) < LONG_CHAIN)
            continue;
        graph->decisive |= node;
        for (Point at = board->next[point]; at != point; at = board->next[at])
            if (zone->wall[at] == EMPTY)
                graph->node_at[at] = graph->node_at[point];
    }
    return true;
}

bool graph_build(const Board *board, const Zone *zone, Point target, Graph *graph, Stones *stones) {
    if (!number_nodes(board, zone, target, graph))
        return false;
    *stones = (Stones){{0, wall_of(BLACK), wall_of(WHITE)}};
    for (int point = 0; point < board_points(board); point++) {
        if (zone->wall[point] != EMPTY)
            continue;
        int node = (int)graph->node_at[point];
        stones->of[board->stone[point]] |= (Nodes)1 << node;
        Neighbours around = neighbours_of(board->size, point);
        for (int i = 0; i < around.count; i++) {
            int other = (int)graph->node_at[around.at[i]];
            graph->beside[node] |= (Nodes)1 << other;
            graph->beside[other] |= (Nodes)1 << node;
        }
    }
    graph->all = stones->of[EMPTY] | stones->of[BLACK] | stones->of[WHITE];
    return true;
}

/* The neighbours of any of `nodes`. */
static Nodes graph_beside(const Graph *graph, Nodes nodes) {
    Nodes beside = 0;
    for (; nodes; nodes &= nodes - 1)
        beside |= graph->beside[index_of(nodes)];
    return beside;
}

/* A connected set, with its neighbours. */
typedef struct {
    Nodes nodes, beside;
} Block;

static Block block_at(const Graph *graph, Nodes start, Nodes within) {
    Block block = {0};
    for (Nodes fresh = start; fresh; fresh = block.beside & within & ~block.nodes) {
        block.nodes |= fresh;
        block.beside |= graph_beside(graph, fresh);
    }
    return block;
}

static int list_blocks(const Graph *graph, Nodes within, Block *blocks) {
    int count = 0;
    for (Nodes left = within; left; left &= ~blocks[count++].nodes)
        blocks[count] = block_at(graph, first_of(left), within);
    return count;
}

Effect graph_play(const Graph *graph, Stones *stones, Colour colour, Nodes node) {
    Effect effect = {0};
    Colour enemy = opponent(colour);
    stones->of[colour] |= node;
    stones->of[EMPTY] &= ~node;
    for (Nodes left = graph_beside(graph, node) & stones->of[enemy]; left;) {
        Block chain = block_at(graph, first_of(left), stones->of[enemy]);
        if (!(chain.beside & stones->of[EMPTY]) && !(chain.nodes & wall_of(enemy)))
            effect.captured |= chain.nodes;
        left &= ~chain.nodes;
    }
    stones->of[enemy] &= ~effect.captured;
    stones->of[EMPTY] |= effect.captured;
    Block own = block_at(graph, node, stones->of[colour]);
    effect.liberties =
        own.nodes & wall_of(colour) ? MAX_NODES : count_of(own.beside & stones->of[EMPTY]);
    if (own.nodes == node && effect.liberties == 1 && count_of(effect.captured) == 1)
        effect.ko = effect.captured;
    return effect;
}

/* Benson's algorithm, as in safe.c, but on sets: the solver runs it at every position. */
Nodes graph_secure(const Graph *graph, const Stones *stones, Colour colour) {
    Nodes own = stones->of[colour], alive = own;
    Nodes outside = block_at(graph, wall_of(opponent(colour)), graph->all & ~own).nodes;
    Block chains[MAX_NODES], regions[MAX_NODES];
    int region_count = list_blocks(graph, graph->all & ~own & ~outside, regions);
    int chain_count = list_blocks(graph, own, chains);
    for (Nodes before = 0; alive != before;) {
        before = alive;
        for (int c = 0; c < chain_count; c++) {
            int vital = 0;
            for (int r = 0; r < region_count; r++)
                vital += !(regions[r].beside & own & ~alive) &&
                         !(regions[r].nodes & stones->of[EMPTY] & ~chains[c].beside);
            if (vital < 2 && !(chains[c].nodes & wall_of(colour)))
                alive &= ~chains[c].nodes;
        }
    }
    Nodes secure = alive, near = graph_beside(graph, alive);
    for (int r = 0; r < region_count; r++)
        if (!(regions[r].beside & own & ~alive) && count_of(regions[r].nodes & ~near) < 2 &&
            !(regions[r].nodes & graph->decisive))
            secure |= regions[r].nodes;
    return secure;
}

Nodes graph_area(const Graph *graph, const Stones *stones, Colour colour) {
    Nodes empty = stones->of[EMPTY];
    Nodes reached = block_at(graph, stones->of[opponent(colour)], empty).nodes;
    return stones->of[colour] | (empty & ~reached);
}
