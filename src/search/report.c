/* Reading the results out of a search. */
#include <assert.h>
#include <stdlib.h>

#include "search/state.h"

int search_board_size(const Search *search) {
    return search->game.board.size;
}

int search_visits(const Search *search) {
    return search->tree.root->visits;
}

Estimate search_estimate(const Search *search) {
    assert(search_visits(search) > 0);
    return estimate_reversed(node_estimate(search->tree.root));
}

void search_ownership(const Search *search, float *ownership) {
    assert(search->root_is_ready);
    for (int point = 0; point < board_points(&search->game.board); point++)
        ownership[point] = search->ownership_sum[point] / (float)search->ownership_count;
}

static int earned_visits(const Node *node) {
    return node->visits - node->probes;
}

static const Node *most_visited_child(const Node *parent) {
    const Node *best = NULL;
    for (const Node *child = parent->child; child; child = child->sibling)
        if (earned_visits(child) > (best ? earned_visits(best) : 0))
            best = child;
    return best;
}

int search_visit_gap(const Search *search) {
    const Node *best = most_visited_child(search->tree.root);
    int second = 0;
    for (const Node *child = search->tree.root->child; child; child = child->sibling)
        if (child != best && earned_visits(child) > second)
            second = earned_visits(child);
    return best ? earned_visits(best) - second : 0;
}

Candidate candidate_of(const Search *search, const Node *child) {
    Candidate candidate = {
        .point = child->point,
        .visits = child->visits,
        .prior = child->prior,
        .estimate = child->visits > 0 ? node_estimate(child) : search_estimate(search),
    };
    for (; child && candidate.line_length < MAX_LINE; child = most_visited_child(child))
        candidate.line[candidate.line_length++] = child->point;
    return candidate;
}

float candidate_win_bound(const Candidate *candidate) {
    float win = candidate->estimate.win;
    return fmaxf(0, win - 2 * sqrtf(win * (1 - win) / fmaxf(1, (float)candidate->visits)));
}

/* A utility that the move very likely reaches. A few visits say little about the spread of the
 * results, so it starts out wide. */
static float cautious_utility(const Search *search, const Node *child) {
    Estimate estimate = node_estimate(child);
    float visits = (float)child->visits;
    float variance = (float)child->win_square_sum / visits - estimate.win * estimate.win;
    float spread = 4 * fmaxf(variance, 0) + 0.002f + 0.1f / visits;
    return utility_of(&search->utility, estimate, 1) -
           search->parameters.caution * sqrtf(spread / visits);
}

typedef struct {
    const Node *node;
    bool contends;
    float merit;
} Ranked;

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left, *b = right;
    if (a->contends != b->contends)
        return b->contends - a->contends;
    if (a->merit != b->merit)
        return a->merit > b->merit ? -1 : 1;
    return a->node->point - b->node->point;
}

int search_candidates(const Search *search, Candidate *candidates, int most) {
    const Node *busiest = most_visited_child(search->tree.root);
    float enough =
        fmaxf(2, busiest ? search->parameters.contender_share * (float)earned_visits(busiest) : 0);
    Ranked ranking[MAX_POINTS + 1];
    int count = 0;
    for (const Node *child = search->tree.root->child; child; child = child->sibling) {
        if (child->prior == 0) /* a mirror image, or made for a probe alone */
            continue;
        float earned = (float)earned_visits(child);
        bool contends = earned >= enough;
        float merit = contends ? cautious_utility(search, child) : earned + child->prior / 2;
        ranking[count++] = (Ranked){child, contends, merit};
    }
    qsort(ranking, (size_t)count, sizeof *ranking, compare_ranked);
    if (count > most)
        count = most;
    for (int i = 0; i < count; i++)
        candidates[i] = candidate_of(search, ranking[i].node);
    return count;
}
