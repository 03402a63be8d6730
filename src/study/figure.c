#include "study/figure.h"

#include "sgf/points.h"

static bool sets_up(const SgfNode *node) {
    return sgf_values(node, "AB") || sgf_values(node, "AW") || sgf_values(node, "AE");
}

FigureReach figure_reach(const SgfNode *node) {
    FigureReach reach = {0};
    for (; node->parent && !sets_up(node) && reach.most < FIGURE_MOVES; node = node->parent) {
        reach.most += sgf_values(node, "B") || sgf_values(node, "W");
        if (node->parent->child != node)
            reach.usual = reach.most;
    }
    if (reach.usual == 0)
        reach.usual = reach.most;
    return reach;
}

bool figure_of(const SgfNode *node, int count, bool from_one, Figure *figure) {
    SgfPosition position;
    if (!sgf_replay(node, &position, NULL))
        return false;
    int size = position.game.board.size, most = figure_reach(node).most;
    figure->count = count < 0 ? 0 : count < most ? count : most;
    for (int left = figure->count; left > 0; node = node->parent) {
        Move move = sgf_move(node, size);
        if (move.colour != EMPTY)
            figure->moves[--left].move = (Move){move.colour, move.point < 0 ? PASS : move.point};
    }
    if (!sgf_replay(node, &position, NULL))
        return false;
    figure->before = position.game.board;
    bool numbered[MAX_POINTS] = {0};
    for (int i = 0; i < figure->count; i++) {
        FigureMove *shown = &figure->moves[i];
        Point point = shown->move.point;
        shown->number = i + 1 + (from_one ? 0 : sgf_move_number(&position));
        shown->is_note = point == PASS || numbered[point] || figure->before.stone[point] != EMPTY;
        if (point != PASS)
            numbered[point] = true;
    }
    return true;
}
