/* One visit, in three steps: descend to a leaf, evaluate it, and carry the result back up.
 * Only the evaluation, which is nearly all of the work, runs outside the lock. */
#include <assert.h>

#include "net/komi.h"
#include "search/state.h"
#include "search/tactical_priors.h"

typedef struct {
    Node *path[MAX_DEPTH + 1]; /* from the root */
    int depth;                 /* path[depth] is the leaf */
    int symmetry;
    bool is_probe;
    /* The findings */
    Expansion expansion;
    bool is_final, ran_network;
    uint64_t key;
    Evaluation evaluation;
    Priors priors;
} Visit;

static void acquire(const Lock *lock) {
    if (lock)
        lock->acquire(lock->context);
}

static void release(const Lock *lock) {
    if (lock)
        lock->release(lock->context);
}

/* The child with the best utility plus exploration bonus, made now if it is untried.
 * NULL if other threads are evaluating all of them. */
static Node *select_child(Search *search, Node *parent, int side) {
    float tried = 0;
    for (const Node *child = parent->child; child; child = child->sibling)
        tried += child->visits > 0 ? child->prior : 0;
    float untried = utility_of(&search->utility, estimate_reversed(node_estimate(parent)), side) -
                    search->parameters.untried_discount * sqrtf(tried);
    float curiosity =
        search->parameters.exploration * sqrtf((float)(parent->visits + parent->in_flight - 1));

    Node *best = NULL;
    float best_score = -INFINITY;
    for (Node *child = parent->child; child; child = child->sibling) {
        if (child->state == NODE_EVALUATING || child->prior == 0)
            continue;
        float load = (float)(child->visits + child->in_flight), value = untried;
        if (child->visits > 0) {
            value = utility_of(&search->utility, node_estimate(child), side);
            value -= (value + 1 + search->utility.weight) * (float)child->in_flight / load;
        }
        float score = value + curiosity * child->prior / (1 + load);
        if (score > best_score)
            best = child, best_score = score;
    }
    if (parent->made < parent->expansion.count) {
        Choice next = parent->expansion.choices[parent->made];
        float prior = (float)next.prior / PRIOR_UNIT;
        if (untried + curiosity * prior > best_score) {
            parent->made++;
            return tree_add_child(&search->tree, parent, next.point, prior);
        }
    }
    return best;
}

static void leave_path(const Visit *visit) {
    for (int depth = 0; depth <= visit->depth; depth++)
        visit->path[depth]->in_flight--;
}

/* Goes through `first`, if given. False if another thread is in the way. */
static bool descend(Search *search, Node *first, Visit *visit) {
    Node *node = search->tree.root;
    if (node->state == NODE_EVALUATING)
        return false;
    tree_reserve(&search->tree, 1);
    visit->depth = 0;
    visit->path[0] = node;
    node->in_flight++;
    while (search->root_is_ready && node->state == NODE_OPEN && visit->depth < MAX_DEPTH) {
        if (first && visit->depth == 0)
            node = first;
        else
            node = select_child(search, node, visit->depth % 2 == 0 ? 1 : -1);
        if (!node) {
            leave_path(visit);
            return false;
        }
        visit->path[++visit->depth] = node;
        node->in_flight++;
    }
    if (node->state == NODE_NEW || visit->depth == 0)
        node->state = NODE_EVALUATING;
    visit->is_probe = first != NULL;
    visit->symmetry = random_below(&search->random, SYMMETRIES);
    return true;
}

/* Fills `position` with the leaf's. True, with the estimate set, if the game ends there. */
static bool reach_leaf(const Search *search, Visit *visit, Position *position) {
    const float capture_lead = (float)board_points(&search->game.board) / 4;
    Estimate *estimate = &visit->expansion.estimate;
    *position = search->position;
    for (int depth = 1; depth <= visit->depth; depth++) {
        Point point = visit->path[depth]->point;
        if (rules_is_capture_go(&search->game.rules) && point >= 0 &&
            board_captures_at(&position->board, position->to_move, point) > 0) {
            *estimate = estimate_exact(-capture_lead);
            return true;
        }
        position_play(position, point);
    }
    if (position->passes == 2)
        *estimate = estimate_exact(position_margin(position));
    else if (visit->depth > 0 && position_wins_by_capture(position))
        *estimate = estimate_exact(capture_lead);
    else
        return false;
    return true;
}

static void evaluate(Search *search, Evaluator *evaluator, const Lock *lock, Visit *visit) {
    Position position;
    visit->is_final = reach_leaf(search, visit, &position);
    if (visit->is_final)
        return;
    visit->key = cache_key(&search->cache, &position);

    acquire(lock);
    bool known = visit->depth > 0 && !search->restriction &&
                 cache_find(&search->cache, visit->key, &visit->expansion);
    release(lock);
    if (known)
        return;

    visit->ran_network = true;
    if (visit->depth == 0)
        root_choose_komi(search, evaluator);
    float shown = search->shown_komi + (position.komi - search->position.komi);
    evaluator_run_showing(evaluator, &position, shown, visit->symmetry, &visit->evaluation);
    priors_from_policy(
        &visit->priors, &visit->evaluation, &position,
        policy_temperature(&search->parameters, search->is_calibrated, position.board.size));
    priors_apply_tactics(&visit->priors, &position);
    if (search->restriction)
        priors_restrict(&visit->priors, search->restriction, &position);
    Estimate estimate = {visit->evaluation.win, visit->evaluation.lead};
    expansion_init(&visit->expansion, estimate, &visit->priors, position.board.size);
    if (position.passes == 1 && visit->priors.pass > 0)
        expansion_allow_for_end(&visit->expansion, position_margin(&position));
}

static void absorb(Search *search, Visit *visit) {
    Node *leaf = visit->path[visit->depth];
    leaf->expansion = visit->expansion;
    leaf->state = visit->is_final ? NODE_FINAL : NODE_OPEN;
    if (visit->depth == 0)
        root_prepare(search, &visit->priors, visit->expansion.estimate);
    if (!visit->ran_network)
        return;
    cache_store(&search->cache, visit->key, &visit->expansion);
    if (visit->is_probe)
        return;
    float side = visit->depth % 2 == 0 ? 1 : -1;
    for (int point = 0; point < board_points(&search->game.board); point++)
        search->ownership_sum[point] += side * visit->evaluation.ownership[point];
    search->ownership_count++;
}

/* A probe stops short of the root, whose estimate is of its best play. */
static void back_up(const Visit *visit) {
    Estimate estimate = visit->path[visit->depth]->expansion.estimate;
    for (int depth = visit->depth; depth >= visit->is_probe; depth--) {
        Node *node = visit->path[depth];
        estimate = estimate_reversed(estimate);
        node->visits++;
        node->win_sum += estimate.win;
        node->win_square_sum += estimate.win * estimate.win;
        node->lead_sum += estimate.lead;
    }
    leave_path(visit);
}

static void visit_once(Search *search, Evaluator *evaluator, const Lock *lock, Node *first) {
    Visit visit;
    visit.ran_network = false;
    acquire(lock);
    while (!descend(search, first, &visit)) {
        release(lock);
        acquire(lock);
    }
    if (visit.path[visit.depth]->state == NODE_EVALUATING) {
        release(lock);
        evaluate(search, evaluator, lock, &visit);
        acquire(lock);
        absorb(search, &visit);
    }
    back_up(&visit);
    release(lock);
}

void search_run(Search *search, Evaluator *evaluator, int visits, const Lock *lock) {
    assert(search->started);
    for (int i = 0; i < visits; i++)
        visit_once(search, evaluator, lock, NULL);
}

Candidate search_probe(Search *search, Evaluator *evaluator, Point point, int visits) {
    if (!search->root_is_ready)
        search_run(search, evaluator, 1, NULL);
    Node *child = node_find_child(search->tree.root, point);
    if (!child) {
        tree_reserve(&search->tree, 1);
        child = tree_add_child(&search->tree, search->tree.root, point, 0);
    }
    for (; child->visits < visits; child->probes++)
        visit_once(search, evaluator, NULL, child);
    return candidate_of(search, child);
}
