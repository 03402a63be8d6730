/* Playing on from a node of a record. */
#include "review/variation.h"
#include "sgf/points.h"
#include "wasm/game.h"
#include "wasm/record.h"

/* A move that the record already has is followed, even if our rules forbid it. */
static SgfNode *recorded_move(const SgfNode *node, int size, Point point) {
    SgfNode *child = node->child;
    while (child && sgf_move(child, size).point != point)
        child = child->sibling;
    return child;
}

PageRecordPlay call_record_play(PageRecord *record, int id, Point point) {
    SgfNode *node = record_node(record, id);
    SgfPosition position;
    if (!record_replay(node, &position, NULL))
        return (PageRecordPlay){0};
    int size = position.game.rules.size;
    SgfNode *next = recorded_move(node, size, point);
    Verdict verdict = game_check(&position.game, position.to_move, point);
    if (!next && verdict.legality != MOVE_LEGAL) {
        verdict.repeats += position.earlier_moves;
        return (PageRecordPlay){.node = id, .refusal = page_refusal(verdict)};
    }
    if (!next)
        next = variation_add(&record->sgf, node, size, (Move){position.to_move, point});
    if (!next)
        reply_failure("out of memory");
    return (PageRecordPlay){.node = next ? next->id : id};
}

/* A record may set up stones without liberties, but no game starts with them. */
static void restart_without_breathless(Game *game) {
    const Board *board = &game->board;
    uint8_t stones[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] != EMPTY && chain_liberties(board, point) > 0)
            stones[point] = board->stone[point];
    Rules rules = game->rules;
    Board start;
    board_arrange(&start, rules.size, stones);
    game_init_from(game, &rules, &start, game_to_move(game));
}

PageGame call_record_start_game(PageRecord *record, int id) {
    SgfNode *node = record_node(record, id);
    SgfPosition position;
    if (!record_replay(node, &position, NULL))
        return (PageGame){0};
    if (dead_stones_were_agreed(sgf_root(node)))
        position.game.rules = rules_with_marking(&position.game.rules, true);
    Game game;
    variation_start_game(&position, &game);
    if (breathless_stone(&game.start) != NO_POINT)
        restart_without_breathless(&game);
    PageArrangement start = {.stones = page_stones(&game.start), .to_move = game.first_to_move};
    PageGame page = {.rules = rules_for_new_game(&game.rules), .start = {true, start}};
    for (int i = 0; i < game.move_count; i++)
        APPEND(page.moves, game.moves[i].point);
    return page;
}
