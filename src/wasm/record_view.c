/* What the page shows of a record: a game as a whole, and one node of it. */
#include "review/variation.h"
#include "sgf/info.h"
#include "sgf/points.h"
#include "wasm/game.h"
#include "wasm/record.h"
#include "wasm/review.h"

PageGameInfo page_game_info(const SgfNode *root) {
    SgfInfo info;
    sgf_info(root, &info);
    return (PageGameInfo){
        .players = {.black = info.player[BLACK], .white = info.player[WHITE]},
        .ranks = {.black = info.rank[BLACK], .white = info.rank[WHITE]},
        .name = info.name,
        .event = info.event,
        .place = info.place,
        .date = info.date,
        .result = info.result,
        .rules_name = info.rules_name,
        .rules = info.rules,
        .outcome = page_outcome(info.outcome),
    };
}

PageRecordedGame call_record_game(PageRecord *record, int root_id) {
    SgfNode *root = record_node(record, root_id);
    SgfPosition end;
    SgfProblems problems = {0};
    if (!root || !record_replay(sgf_line_end(root), &end, &problems))
        return (PageRecordedGame){0};
    PageRecordedGame game = {.game_info = page_game_info(root),
                             .problems = page_problems(&problems),
                             .root = root->id,
                             .end = sgf_line_end(root)->id,
                             .caveats = page_passage(wording_caveats(root))};
    for (const SgfNode *node = root; node; node = node->child)
        if (sgf_move(node, end.game.rules.size).colour != EMPTY)
            APPEND(game.move_nodes, node->id);
    return game;
}

static PageBranch branch_of(const SgfNode *node, int size) {
    Move move = sgf_move(node, size);
    PageRecordedMove shown = {.colour = move.colour,
                              .point = move.point == NO_POINT ? PASS : move.point};
    return (PageBranch){.id = node->id, .move = {move.colour != EMPTY, shown}};
}

PageRecordNode call_record_node(PageRecord *record, int id) {
    SgfNode *node = record_node(record, id);
    SgfPosition position;
    SgfProblems problems = {0};
    if (!node || !record_replay(node->parent ? node->parent : node, &position,
                                node->parent ? NULL : &problems))
        return (PageRecordNode){0};
    if (node->parent)
        sgf_step(node, &position, &problems);
    int size = position.game.rules.size;
    PageRecordNode page = {
        .branch = branch_of(node, size),
        .problems = page_problems(&problems),
        .parent = {node->parent != NULL, node->parent ? node->parent->id : 0},
        .origin = variation_origin(node)->id,
        .line_end = sgf_line_end(node)->id,
        .number = sgf_move_number(&position),
        .position = page_position(&position.game),
        .stamp = (uint32_t)position.game.board.hash,
        .to_move = position.to_move,
        .name = sgf_text(node, "N"),
        .comment = sgf_text(node, "C"),
        .drawing = record_drawing(node, &position.game.board),
    };
    for (const SgfNode *child = node->child; child; child = child->sibling)
        APPEND(page.children, branch_of(child, size));
    return page;
}
