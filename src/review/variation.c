#include "review/variation.h"

#include "review/line.h"
#include "sgf/info.h"
#include "sgf/points.h"

const SgfNode *variation_origin(const SgfNode *node) {
    const SgfNode *origin = node;
    for (; node->parent; node = node->parent)
        if (node->parent->child != node)
            origin = node->parent;
    return origin;
}

/* A child of the last node would prolong the game, so a twin of that node takes its children. */
static SgfNode *twin_of(SgfRecord *record, SgfNode *last, int size) {
    Move move = sgf_move(last, size);
    for (SgfNode *other = last->sibling; other; other = other->sibling) {
        Move others = sgf_move(other, size);
        if (move.colour != EMPTY && others.colour == move.colour && others.point == move.point)
            return other;
    }
    return line_copy_node(record, last->parent, last);
}

SgfNode *variation_add(SgfRecord *record, SgfNode *node, int size, Move move) {
    if (!node->parent && !node->child)
        sgf_add_node(record, node); /* an empty node stands for a game without moves */
    else if (!node->child && variation_origin(node) == node)
        node = twin_of(record, node, size);
    SgfNode *added = sgf_add_move(record, node, size, move);
    return record->failed ? NULL : added;
}

bool dead_stones_were_agreed(const SgfNode *root) {
    return !sgf_is_ours(root);
}

static Rules playable(Rules rules) {
    if (!rules_check(&rules, NULL)) {
        int halves = rules.komi_halves + 2 * rules_compensation(&rules);
        rules.komi_halves = halves < 2 * MAX_KOMI ? halves : 2 * MAX_KOMI;
        rules.handicap = 0;
    }
    return rules;
}

void variation_start_game(const SgfPosition *position, Game *game) {
    Rules rules = playable(position->game.rules);
    Game before = position->game;
    if (game_undo(&before)) {
        Move last = position->game.moves[before.move_count];
        game_init_from(game, &rules, &before.board, last.colour);
        if (game_play(game, last.point).legality == MOVE_LEGAL &&
            game_to_move(game) == position->to_move && game_phase(game) == PHASE_PLAYING)
            return;
    }
    game_init_from(game, &rules, &position->game.board, position->to_move);
}
