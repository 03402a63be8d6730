/* Playing on from a node of the open record. */
#include "review/variation.h"
#include "sgf/points.h"
#include "wasm/bridge.h"
#include "wasm/game.h"
#include "wasm/record.h"

/* A move that the record already has is followed, even if our rules forbid it. */
static SgfNode *recorded_move(const SgfNode *node, int size, Point point) {
    SgfNode *child = node->child;
    while (child && sgf_move(child, size).point != point)
        child = child->sibling;
    return child;
}

/* Answers with the id of the move's node, or with a refusal. */
WASM_EXPORT(record_play, int id, Point point) {
    SgfNode *node = record_node(id);
    SgfPosition position;
    if (!record_replay(node, &position, NULL))
        return;
    int size = position.game.rules.size;
    SgfNode *next = recorded_move(node, size, point);
    Verdict verdict = game_check(&position.game, position.to_move, point);
    if (!next && verdict.legality != MOVE_LEGAL) {
        verdict.repeats += position.earlier_moves;
        reply_refusal(verdict);
        return;
    }
    if (!next)
        next = variation_add(open_record(), node, size, (Move){position.to_move, point});
    if (next)
        write_int(reply(), NULL, next->id);
    else
        reply_failure("out of memory");
}

/* A Game, for the page to play on from the node's position. */
WASM_EXPORT(record_start_game, int id) {
    SgfNode *node = record_node(id);
    SgfPosition position;
    if (!record_replay(node, &position, NULL))
        return;
    position.game.rules.agree_dead |= dead_stones_were_agreed(sgf_root(node));
    Game game;
    variation_start_game(&position, &game);
    JsonWriter *json = reply();
    write_object_start(json, NULL);
    reply_rules(&game.rules);
    write_array_start(json, "moves");
    for (int i = 0; i < game.move_count; i++)
        write_int(json, NULL, game.moves[i].point);
    write_array_end(json);
    game_rewind(&game, 0);
    reply_position("start", &game);
    write_object_end(json);
}
