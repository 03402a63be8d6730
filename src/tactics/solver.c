/* Depth-first search over a table of positions. A position met again while it is still open counts
 * as a failure. Should it then succeed after all, failures that leaned on it may be wrong, so the
 * search is repeated with the successes alone kept, until none leans on a false assumption. */
#include "tactics/solver.h"

#include "base/random.h"
#include "tactics/graph.h"

enum { TABLE_SIZE = 16384, MAX_DEPTH = 200 };

/* The low bits of a table entry; the rest is the position's hash. */
typedef enum { UNSEEN, OPEN, ASSUMED, FAILED, REACHED, FINDING_BITS = 7 } Finding;

typedef struct {
    Stones stones;
    Nodes ko;
    Colour to_move;
    bool after_pass, over;
} State;

typedef struct {
    const Question *question;
    Graph graph;
    int nodes_left;
    bool cut_short, assumed_wrongly;
    int successes[COLOURS][MAX_NODES]; /* how often each move has decided a position */
    uint64_t table[TABLE_SIZE];
} Solver;

typedef struct {
    int8_t node; /* or PASS */
    int promise;
} Try;

static Finding finding_in(const uint64_t *entry) {
    return (Finding)(*entry & FINDING_BITS);
}

static void set_finding(uint64_t *entry, Finding finding) {
    *entry = (*entry & ~(uint64_t)FINDING_BITS) | finding;
}

/* Never 0, which is a free entry. */
static uint64_t key_of(const State *state) {
    /* Nodes 0 and 1 are walls, and never a ko, which leaves their bits for the turn. */
    uint64_t turn = state->ko | (state->to_move == BLACK) | (uint64_t)state->after_pass << 1;
    uint64_t hash = scramble(state->stones.of[BLACK]);
    hash = scramble(scramble(hash + state->stones.of[WHITE]) + turn);
    return (hash | (uint64_t)1 << 63) & ~(uint64_t)FINDING_BITS;
}

/* The entry that holds `key`, or the free one in which it belongs. */
static uint64_t *entry_for(Solver *solver, uint64_t key) {
    size_t slot = (key >> 3) % TABLE_SIZE;
    while (solver->table[slot] != 0 && (solver->table[slot] & ~(uint64_t)FINDING_BITS) != key)
        slot = (slot + 1) % TABLE_SIZE;
    return &solver->table[slot];
}

static Finding judge_points(const Solver *solver, const State *state) {
    const Graph *graph = &solver->graph;
    Colour prover = solver->question->prover;
    Nodes (*owned)(const Graph *, const Stones *, Colour) = state->over ? graph_area : graph_secure;
    Nodes own = owned(graph, &state->stones, prover);
    Nodes other = owned(graph, &state->stones, opponent(prover));
    int spare = count_of(own & ~other) - count_of(other & ~own) - solver->question->margin;
    int open = state->over ? 0 : count_of(graph->all & ~own & ~other);
    if (spare - open >= 0)
        return REACHED;
    return spare + open < 0 ? FAILED : UNSEEN;
}

/* The result if it is plain without reading; otherwise UNSEEN. */
static Finding judge(const Solver *solver, const State *state) {
    const Question *question = solver->question;
    if (question->goal == GOAL_POINTS)
        return judge_points(solver, state);
    if (state->over) /* the side that has just moved has made a decisive capture */
        return state->to_move == question->prover ? FAILED : REACHED;
    bool defends = question->goal == GOAL_SECURE;
    Colour owner = defends ? question->prover : opponent(question->prover);
    if (graph_secure(&solver->graph, &state->stones, owner) & solver->graph.target)
        return defends ? REACHED : FAILED;
    return UNSEEN;
}

static Effect advance(const Solver *solver, State *state, int node) {
    const Question *question = solver->question;
    Effect effect = {.liberties = MAX_NODES};
    if (node != PASS)
        effect = graph_play(&solver->graph, &state->stones, state->to_move, (Nodes)1 << node);
    state->over =
        node == PASS ? state->after_pass : (effect.captured & solver->graph.decisive) != 0;
    state->after_pass = node == PASS && question->goal == GOAL_POINTS;
    state->to_move = opponent(state->to_move);
    state->ko = (state->to_move == question->prover) == question->prover_wins_kos ? 0 : effect.ko;
    return effect;
}

/* Captures and roomy points come first; filling an eye and self-atari come after a pass. */
static int promise_of(const Solver *solver, const State *state, int node, Effect effect) {
    if (node == PASS)
        return 0;
    Nodes beside = solver->graph.beside[node];
    int promise =
        1 + 8 * count_of(effect.captured) + 4 * count_of(beside & state->stones.of[EMPTY]);
    promise += beside & state->stones.of[opponent(state->to_move)] ? 2 : 0;
    bool fills_eye = !(beside & ~state->stones.of[state->to_move]);
    if (fills_eye || (effect.liberties == 1 && !effect.captured))
        return promise - 100;
    return promise + solver->successes[state->to_move][node];
}

static void insert_try(Try *tries, int count, Try try) {
    for (; count > 0 && tries[count - 1].promise < try.promise; count--)
        tries[count] = tries[count - 1];
    tries[count] = try;
}

static Nodes playable(const Solver *solver, const State *state) {
    Nodes nodes = state->stones.of[EMPTY] & ~state->ko;
    for (Colour colour = BLACK; solver->question->goal == GOAL_POINTS && colour <= WHITE; colour++)
        nodes &= ~graph_secure(&solver->graph, &state->stones, colour);
    return nodes;
}

/* Lists the moves that need reading, best first. Returns -1 if one is already known to win. */
static int list_tries(Solver *solver, const State *state, Try *tries) {
    bool proving = state->to_move == solver->question->prover;
    Nodes nodes = playable(solver, state);
    int count = 0;
    for (bool may_pass = !proving || solver->question->goal == GOAL_POINTS; nodes || may_pass;) {
        int node = nodes ? index_of(nodes) : PASS;
        may_pass &= nodes != 0;
        nodes &= nodes - 1;
        State next = *state;
        Effect effect = advance(solver, &next, node);
        if (effect.liberties == 0)
            continue;
        Finding known = next.over ? UNSEEN : finding_in(entry_for(solver, key_of(&next)));
        if (known == UNSEEN)
            known = judge(solver, &next);
        if (known == (proving ? REACHED : FAILED))
            return -1;
        if (known != REACHED && known != FAILED)
            insert_try(tries, count++,
                       (Try){(int8_t)node, promise_of(solver, state, node, effect)});
    }
    return count;
}

static bool reaches_goal(Solver *solver, const State *state, int depth);

static bool mover_wins(Solver *solver, const State *state, int depth) {
    Try tries[MAX_NODES];
    int count = list_tries(solver, state, tries);
    for (int i = 0; i < count && solver->nodes_left > 0; i++) {
        State next = *state;
        advance(solver, &next, tries[i].node);
        if (reaches_goal(solver, &next, depth + 1) ==
            (state->to_move == solver->question->prover)) {
            if (tries[i].node != PASS && solver->successes[state->to_move][tries[i].node] < 3)
                solver->successes[state->to_move][tries[i].node]++;
            return true;
        }
    }
    return count < 0;
}

static bool reaches_goal(Solver *solver, const State *state, int depth) {
    uint64_t key = key_of(state), *entry = entry_for(solver, key);
    if (finding_in(entry) == OPEN)
        set_finding(entry, ASSUMED);
    if (finding_in(entry) != UNSEEN)
        return finding_in(entry) == REACHED;
    if (depth == MAX_DEPTH) {
        solver->cut_short = true;
        return false;
    }
    solver->nodes_left--;
    *entry = key | OPEN;
    bool reached = mover_wins(solver, state, depth) == (state->to_move == solver->question->prover);
    solver->assumed_wrongly |= reached && finding_in(entry) == ASSUMED;
    set_finding(entry, reached ? REACHED : FAILED);
    return reached;
}

static Answer search(Solver *solver, const State *start) {
    for (;;) {
        solver->assumed_wrongly = solver->cut_short = false;
        bool reached = reaches_goal(solver, start, 0);
        if (solver->nodes_left <= 0)
            return ANSWER_UNKNOWN;
        if (reached)
            return ANSWER_YES;
        if (!solver->assumed_wrongly)
            return solver->cut_short ? ANSWER_UNKNOWN : ANSWER_NO;
        for (int slot = 0; slot < TABLE_SIZE; slot++)
            if (finding_in(&solver->table[slot]) == FAILED)
                set_finding(&solver->table[slot], UNSEEN);
    }
}

Answer solve(const Board *board, const Zone *zone, const Question *question, int *budget) {
    int allowed = *budget < SOLVER_NODES ? *budget : SOLVER_NODES;
    Solver solver = {.question = question, .nodes_left = allowed};
    State start = {.to_move = question->to_move};
    Point target = question->goal == GOAL_POINTS ? NO_POINT : question->target;
    if (allowed <= 0 || !graph_build(board, zone, target, &solver.graph, &start.stones))
        return ANSWER_UNKNOWN;
    if (question->ko >= 0 && (start.to_move == question->prover) != question->prover_wins_kos)
        start.ko = ((Nodes)1 << solver.graph.node_at[question->ko]) & start.stones.of[EMPTY];
    Finding plain = judge(&solver, &start);
    if (plain != UNSEEN)
        return plain == REACHED ? ANSWER_YES : ANSWER_NO;
    Answer answer = search(&solver, &start);
    *budget -= allowed - solver.nodes_left;
    return answer;
}
