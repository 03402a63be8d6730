/* The course of a self-play game: opening, even komi, then a search for nearly every move. */
#include "selfplay/actor.h"

#include <assert.h>
#include <string.h>

#include "selfplay/chance.h"

/* Nobody resigns, as ownership is learnt from the end; but a decided game is hurried there. */
enum { TURNS_TO_DECIDE = 4, HURRIED_SIMULATIONS = 8 };
#define CERTAIN_WIN 0.96f
#define HURRIED_KEPT_SHARE 0.25f

/* For each boardful of moves. They teach the network to answer mistakes. */
#define BLUNDERS 0.15f
static const Sampling BLUNDER = {.temperature = 4};

bool actor_init(Actor *actor, int size, uint64_t seed) {
    actor->size = size;
    actor->random.state = seed;
    return tree_init(&actor->tree, &actor->game, size) && journal_init(&actor->journal, size);
}

void actor_free(Actor *actor) {
    tree_free(&actor->tree);
    journal_free(&actor->journal);
}

static void ask_root(Actor *actor, NetInput *input) {
    tree_ask_root(&actor->tree, input);
    Journal *journal = &actor->journal;
    int turn = actor->game.move_count;
    journal->turns[turn] = (Turn){.searched = false};
    memcpy(journal_planes(journal, turn), input->planes, journal->points * sizeof *input->planes);
}

void actor_start(Actor *actor, NetInput *input) {
    OpeningKind kind = opening_choose(actor->size, &actor->random);
    actor->opening = opening_start(kind, actor->size, &actor->random, &actor->game);
    actor->decided_turns = 0;
    ask_root(actor, input);
}

static bool play(Actor *actor, Point point, NetInput *input) {
    Game *game = &actor->game;
    Verdict verdict = game_play(game, point);
    assert(verdict.legality == MOVE_LEGAL);
    (void)verdict;
    if (game_phase(game) == PHASE_OVER || game->move_count == longest_game(actor->size))
        return false;
    ask_root(actor, input);
    return true;
}

static bool is_hurried(const Actor *actor) {
    return actor->decided_turns >= TURNS_TO_DECIDE;
}

static void record_search(Actor *actor) {
    int turn = actor->game.move_count;
    float *policy = journal_policy(&actor->journal, turn);
    Value value = halving_conclude(&actor->halving, &actor->tree, policy);
    bool kept = !is_hurried(actor) || happens(&actor->random, HURRIED_KEPT_SHARE);
    actor->journal.turns[turn] = (Turn){.searched = true, .kept = kept, .value = value};
    actor->decided_turns = fabsf(value.win) > CERTAIN_WIN ? actor->decided_turns + 1 : 0;
}

static bool search_on(Actor *actor, NetInput *input) {
    for (int choice; (choice = halving_next(&actor->halving, &actor->tree)) != NO_CHOICE;)
        if (tree_ask_below(&actor->tree, choice, input))
            return true;
    record_search(actor);
    return play(actor, tree_point(&actor->tree, actor->halving.contenders[0].choice), input);
}

static bool begin_turn(Actor *actor, int simulations, NetInput *input) {
    Tree *tree = &actor->tree;
    Random *random = &actor->random;
    if (actor->game.move_count < actor->opening.moves)
        return play(actor, opening_move(tree->game, tree->logits, actor->opening.sampling, random),
                    input);
    if (actor->opening.evens_komi) {
        actor->opening.evens_komi = false;
        opening_even_komi(&actor->game, tree->nodes[ROOT].sum.lead, random);
        ask_root(actor, input);
        return true;
    }
    if (happens(random, BLUNDERS / actor->journal.points))
        return play(actor, opening_move(tree->game, tree->logits, BLUNDER, random), input);
    if (is_hurried(actor) && simulations > HURRIED_SIMULATIONS)
        simulations = HURRIED_SIMULATIONS;
    halving_start(&actor->halving, tree, simulations, random);
    return search_on(actor, input);
}

bool actor_advance(Actor *actor, const float *result, int simulations, NetInput *input) {
    tree_tell(&actor->tree, result);
    return actor->tree.asked.node == ROOT ? begin_turn(actor, simulations, input)
                                          : search_on(actor, input);
}
