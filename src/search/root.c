/* Making a search, and turning it to a position. */
#include <stdlib.h>
#include <string.h>

#include "net/komi.h"
#include "rules/options.h"
#include "search/state.h"

Search *search_new(int megabytes, uint64_t seed) {
    Search *search = calloc(1, sizeof *search);
    size_t bytes = (size_t)(megabytes > 1 ? megabytes : 1) << 20;
    if (!search || !tree_init(&search->tree, bytes - bytes / 8) ||
        !cache_init(&search->cache, bytes / 8)) {
        search_free(search);
        return NULL;
    }
    search->parameters = search_parameters_default();
    search->random.state = seed;
    return search;
}

void search_free(Search *search) {
    if (!search)
        return;
    tree_free(&search->tree);
    cache_free(&search->cache);
    free(search);
}

void search_clear(Search *search) {
    search_drop_tree(search);
    search_clear_cache(search);
}

void search_clear_cache(Search *search) {
    cache_clear(&search->cache);
}

void search_drop_tree(Search *search) {
    tree_clear(&search->tree);
    search->shown_komi = NAN;
    search->komi_is_chosen = false;
    search->root_is_ready = false;
}

void search_set_parameters(Search *search, const SearchParameters *parameters) {
    search->parameters = *parameters;
    search_clear(search);
}

void search_restrict(Search *search, const Restriction *restriction) {
    search->restriction = restriction;
    search_clear(search);
}

static bool same_terms(const Game *a, const Game *b) {
    return rules_equal(&a->rules, &b->rules) && a->resumed_at == b->resumed_at &&
           memcmp(a->earlier_captures, b->earlier_captures, sizeof a->earlier_captures) == 0;
}

/* Whether `game` is the root's game and then moves in turn, leaving `to_move` to play. */
static bool continues_root(const Search *search, const Game *game, Colour to_move) {
    const Game *old = &search->game;
    if (!search->started || !same_terms(old, game) || game->move_count < old->move_count ||
        memcmp(old->hashes, game->hashes, (old->move_count + 1) * sizeof *old->hashes) != 0 ||
        (old->move_count > 0 && game->moves[old->move_count - 1].colour == game_to_move(old)))
        return false;
    Colour turn = search->position.to_move;
    for (int i = old->move_count; i < game->move_count; i++, turn = opponent(turn))
        if (game->moves[i].colour != turn)
            return false;
    return turn == to_move;
}

void search_start(Search *search, const Game *game, Colour to_move) {
    if (continues_root(search, game, to_move)) {
        if (game->move_count == search->game.move_count)
            return;
        for (int i = search->game.move_count; i < game->move_count; i++)
            tree_advance(&search->tree, game->moves[i].point);
    } else {
        tree_clear(&search->tree);
        search->shown_komi = NAN;
    }
    search->game = *game;
    position_init(&search->position, &search->game, to_move);
    search->started = true;
    search->komi_is_chosen = false;
    search->root_is_ready = false;
}

void search_start_agreed(Search *search, const Game *game, Colour to_move) {
    Game agreed = *game;
    if (rules_count_prisoners(&game->rules) && game_restores_territory(game)) {
        Position position; /* whose stones cost nothing any more */
        position_without_history(&position, game, to_move);
        agreed.rules = rules_by_area(&game->rules);
        agreed.rules.komi_halves = (int)(2 * position.komi);
    }
    agreed.rules = rules_with_marking(&agreed.rules, true);
    agreed.resumed_at = 0;
    search_start(search, &agreed, to_move);
}

/* One look is noisy, and a jump in the komi shown would pass for a move's gain or loss. So along a
 * game it follows by steps, and a reused tree can say that the game is close after all. */
void root_choose_komi(Search *search, Evaluator *evaluator) {
    if (search->komi_is_chosen)
        return;
    const Position *position = &search->position;
    search->is_calibrated = evaluator_traits(evaluator)->is_calibrated;
    bool is_close = search_visits(search) > 0 &&
                    komi_to_show_at_lead(position, search_estimate(search).lead) == position->komi;
    float wanted = is_close ? position->komi : komi_to_show(evaluator, position);
    if (!isnan(search->shown_komi) && !search->is_calibrated) {
        float step = fminf(0.5f, 40 / (float)board_points(&position->board));
        wanted = search->shown_komi + step * (wanted - search->shown_komi);
    }
    search->shown_komi = fabsf(wanted - position->komi) < 1 ? position->komi : wanted;
    search->komi_is_chosen = true;
}

bool search_start_closer(Search *search) {
    float lead = search_estimate(search).lead;
    float fair = search->position.komi + (float)colour_sign(search->position.to_move) * lead;
    if (search->is_calibrated ||
        komi_to_show_at_lead(&search->position, lead) == search->position.komi ||
        fabsf(fair - search->shown_komi) < 1)
        return false;
    search_clear(search);
    search->shown_komi = fair;
    search->komi_is_chosen = true;
    return true;
}

/* Of moves that mirror each other, one takes the priors of all: one that has been searched
 * already, or else a random one, so that games differ. */
static void fold_mirrored_moves(Search *search, Priors *priors) {
    const Board *board = &search->game.board;
    if (search->restriction || search->game.captures[BLACK] + search->game.captures[WHITE] > 0)
        return; /* the restriction or superko could tell them apart */
    int view = random_below(&search->random, SYMMETRIES), rank[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        rank[point] = point_transform(board->size, point, view);
    for (const Node *child = search->tree.root->child; child; child = child->sibling)
        if (child->point >= 0)
            rank[child->point] += MAX_POINTS * (child->visits < 1 << 20 ? child->visits : 1 << 20);
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
        if (!board_is_symmetric(board, symmetry))
            continue;
        for (int point = 0; point < board_points(board); point++) {
            Point image = point_transform(board->size, point, symmetry);
            if (rank[image] > rank[point] && priors->point[image] > 0) {
                priors->point[image] += priors->point[point];
                priors->point[point] = 0;
            }
        }
    }
}

static void give_children(Search *search, const Priors *priors) {
    Tree *tree = &search->tree;
    tree_reserve(tree, MAX_POINTS + 1);
    bool has_child[MAX_POINTS - PASS] = {0};
    for (Node *child = tree->root->child; child; child = child->sibling) {
        child->prior = child->point == PASS ? priors->pass : priors->point[child->point];
        has_child[child->point - PASS] = true;
    }
    for (int point = board_points(&search->game.board) - 1; point >= PASS; point--) {
        float prior = point == PASS ? priors->pass : priors->point[point];
        if (prior > 0 && !has_child[point - PASS])
            tree_add_child(tree, tree->root, point, prior);
    }
    tree->root->made = KEPT_MOVES;
}

void root_prepare(Search *search, Priors *priors, Estimate estimate) {
    if (search->position.passes > 0 && priors->pass > 0)
        priors->pass = fmaxf(priors->pass, 0.05f); /* so that the count is looked at */
    fold_mirrored_moves(search, priors);
    give_children(search, priors);

    if (search->tree.root->visits > 0)
        estimate = search_estimate(search);
    float certainty = powf(2 * estimate.win - 1, 8);
    search->utility = (Utility){.centre = 0.85f * estimate.lead,
                                .scale = 1.1f * (float)search->game.rules.size,
                                .weight = search->parameters.points_weight +
                                          search->parameters.decided_points_weight * certainty};
    memset(search->ownership_sum, 0, sizeof search->ownership_sum);
    search->ownership_count = 0;
    search->root_is_ready = true;
}
