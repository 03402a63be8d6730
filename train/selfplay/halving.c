/* Shares the root's visits among its contenders, and turns their values into training targets. */
#include "selfplay/halving.h"

#include <math.h>

#include "selfplay/chance.h"

/* So that a game ends once nothing is to be gained. */
#define PASS_BONUS 0.004f

/* The spread of the visited moves' utilities, held between these, is worth SPREAD_LOGITS. */
#define NARROWEST_SPREAD 0.2f
#define WIDEST_SPREAD 0.8f
#define SPREAD_LOGITS 7.0f

/* Softening keeps a small board's policy open to new moves. On a large board the few visits
 * cannot sharpen it again, and it would grow flatter with every generation. */
static float root_temperature(int size) {
    return size <= 9 ? 1.15f : 1.0f;
}

/* For the side to move at the root. */
static float utility_of_child(const Tree *tree, const Node *child) {
    return -child->utility / child->visits + (child->choice == tree_pass(tree) ? PASS_BONUS : 0);
}

static float logits_per_utility(const Tree *tree) {
    float lowest = INFINITY, highest = -INFINITY;
    for (int at = tree->nodes[ROOT].child; at != NO_NODE; at = tree->nodes[at].sibling) {
        float utility = utility_of_child(tree, &tree->nodes[at]);
        lowest = fminf(lowest, utility);
        highest = fmaxf(highest, utility);
    }
    return SPREAD_LOGITS / fminf(fmaxf(highest - lowest, NARROWEST_SPREAD), WIDEST_SPREAD);
}

static void start_round(Halving *halving) {
    int each = halving->simulations_left / halving->rounds_left / halving->width;
    halving->visits_done = 0;
    halving->visits_due = halving->width * (each > 1 ? each : 1);
    halving->simulations_left -= halving->visits_due;
    halving->rounds_left--;
}

static int most_contenders(int simulations) {
    if (simulations >= 96)
        return MAX_CONTENDERS;
    return simulations >= 24 ? 8 : 4;
}

void halving_start(Halving *halving, Tree *tree, int simulations, Random *random) {
    *halving = (Halving){.network_utility = tree->nodes[ROOT].utility, .rounds_left = 1};
    float drawn[MAX_CHOICES], temperature = root_temperature(tree->game->rules.size);
    for (int choice = 0; choice < tree->choices; choice++) {
        float *logit = &tree->logits[choice];
        *logit /= temperature;
        drawn[choice] = is_open(*logit) ? *logit + draw_gumbel(random) : CLOSED;
    }
    do { /* one choice is always open */
        int best = index_of_greatest(drawn, tree->choices);
        halving->contenders[halving->width++] = (Contender){best, drawn[best]};
        drawn[best] = CLOSED;
    } while (halving->width < most_contenders(simulations) &&
             is_open(drawn[index_of_greatest(drawn, tree->choices)]));
    while (1 << halving->rounds_left < halving->width)
        halving->rounds_left++;
    halving->simulations_left = halving->width > 1 ? simulations : 1;
    start_round(halving);
}

/* An insertion sort, the best first. */
static void rank_contenders(Halving *halving, const Tree *tree) {
    float scale = logits_per_utility(tree), merits[MAX_CONTENDERS];
    for (int i = 0; i < halving->width; i++) {
        Contender contender = halving->contenders[i];
        const Node *child = tree_root_child(tree, contender.choice);
        float merit = contender.drawn_logit + scale * utility_of_child(tree, child);
        int place = i;
        for (; place > 0 && merits[place - 1] < merit; place--) {
            merits[place] = merits[place - 1];
            halving->contenders[place] = halving->contenders[place - 1];
        }
        merits[place] = merit;
        halving->contenders[place] = contender;
    }
}

int halving_next(Halving *halving, const Tree *tree) {
    if (halving->visits_done == halving->visits_due) {
        rank_contenders(halving, tree);
        if (halving->rounds_left == 0)
            return NO_CHOICE;
        halving->width = (halving->width + 1) / 2;
        start_round(halving);
    }
    return halving->contenders[halving->visits_done++ % halving->width].choice;
}

/* The network's own estimate counts as one visit, and the tried moves, by prior, as the rest. */
static float utility_of_untried(const Halving *halving, const Tree *tree) {
    float top = tree->logits[index_of_greatest(tree->logits, tree->choices)], total = 0, sum = 0;
    const Node *root = &tree->nodes[ROOT];
    for (int at = root->child; at != NO_NODE; at = tree->nodes[at].sibling) {
        float weight = relative_weight(tree->logits[tree->nodes[at].choice], top);
        total += weight;
        sum += weight * utility_of_child(tree, &tree->nodes[at]);
    }
    return (halving->network_utility + (root->visits - 1) * sum / total) / root->visits;
}

static void soften_to_shares(float *logits, int count) {
    float top = logits[index_of_greatest(logits, count)], total = 0;
    for (int i = 0; i < count; i++) {
        logits[i] = is_open(logits[i]) ? relative_weight(logits[i], top) : 0;
        total += logits[i];
    }
    for (int i = 0; i < count; i++)
        logits[i] /= total;
}

static Value value_under(const Tree *tree, const float *policy) {
    Value sum = {0};
    float total = 0;
    for (int at = tree->nodes[ROOT].child; at != NO_NODE; at = tree->nodes[at].sibling) {
        const Node *child = &tree->nodes[at];
        total += policy[child->choice] * child->visits;
        sum.win -= policy[child->choice] * child->sum.win;
        sum.lead -= policy[child->choice] * child->sum.lead;
    }
    return (Value){sum.win / total, sum.lead / total};
}

/* The policy target is the prior, tilted by how much better than an untried move each proved. */
Value halving_conclude(const Halving *halving, const Tree *tree, float *policy) {
    float scale = logits_per_utility(tree), untried = utility_of_untried(halving, tree);
    for (int choice = 0; choice < tree->choices; choice++)
        policy[choice] = tree->logits[choice];
    for (int at = tree->nodes[ROOT].child; at != NO_NODE; at = tree->nodes[at].sibling) {
        const Node *child = &tree->nodes[at];
        policy[child->choice] += scale * (utility_of_child(tree, child) - untried);
    }
    soften_to_shares(policy, tree->choices);
    return value_under(tree, policy);
}
