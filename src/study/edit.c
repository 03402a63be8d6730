#include "study/edit.h"

#include <string.h>

#include "sgf/edit.h"
#include "sgf/info.h"
#include "sgf/points.h"
#include "sgf/replay.h"

static SgfNode *recorded_move(const SgfNode *node, int size, Move move) {
    SgfNode *child = node->child;
    for (; child; child = child->sibling) {
        Move old = sgf_move(child, size);
        if (old.colour == move.colour && old.point == move.point)
            break;
    }
    return child;
}

/* A move that the record already has is followed, even if the rules forbid it. */
static Verdict play_one(Study *study, SgfPosition *position, Point point) {
    int size = position->game.board.size;
    Move move = {position->to_move, point};
    Verdict verdict = game_check(&position->game, move.colour, point);
    if (verdict.legality != MOVE_LEGAL && !recorded_move(study->node, size, move)) {
        verdict.repeats += position->earlier_moves;
        return verdict;
    }
    SgfNode *next = sgf_add_move(study->record, study->node, size, move);
    if (next) {
        study_go(study, next);
        sgf_step(next, position, NULL);
    }
    return (Verdict){MOVE_LEGAL, 0};
}

static bool has_move(const SgfNode *node) {
    return sgf_values(node, "B") || sgf_values(node, "W");
}

static SgfNode *node_for_setup(Study *study) {
    SgfNode *node = has_move(study->node) ? sgf_add_node(study->record, study->node) : study->node;
    if (node)
        study_go(study, node);
    return node;
}

static void write_turn(Study *study, SgfNode *node, Colour colour) {
    sgf_set(study->record, node, "PL", colour == WHITE ? "W" : "B");
}

bool study_play(Study *study, Colour first, const Point *points, int count, Verdict *verdict) {
    SgfPosition position;
    *verdict = (Verdict){MOVE_LEGAL, 0};
    if (!sgf_replay(study->node, &position, NULL) || !study_begin_edit(study))
        return false;
    if (first != position.to_move) {
        SgfNode *aside = sgf_add_node(study->record, study->node);
        write_turn(study, aside, first);
        if (aside) {
            study_go(study, aside);
            sgf_step(aside, &position, NULL);
        }
    }
    for (int i = 0; i < count && verdict->legality == MOVE_LEGAL; i++)
        *verdict = play_one(study, &position, points[i]);
    return study_end_edit(study);
}

/* The node then lists just what differs from the board before it. */
static void write_setup(SgfRecord *record, SgfNode *node, const Board *before,
                        const uint8_t *stones) {
    static const char *const NAMES[COLOURS] = {"AE", "AB", "AW"};
    for (int colour = EMPTY; colour < COLOURS; colour++) {
        sgf_remove(node, NAMES[colour]);
        for (int point = 0; point < board_points(before); point++)
            if (stones[point] == colour && before->stone[point] != colour)
                sgf_add_point(record, node, NAMES[colour], before->size, point, NULL);
    }
}

static bool board_before(const SgfNode *node, const Board *after, Board *before) {
    SgfPosition position;
    if (node->parent && !sgf_replay(node->parent, &position, NULL))
        return false;
    if (node->parent)
        *before = position.game.board;
    else
        board_init(before, after->size);
    return true;
}

bool study_set_stone(Study *study, Point point, Colour colour) {
    SgfPosition position;
    if (!sgf_replay(study->node, &position, NULL))
        return false;
    const Board *board = &position.game.board;
    if (!board_has_point(board, point) || (colour == EMPTY && board->stone[point] == EMPTY))
        return true;
    Board before = *board;
    if ((!has_move(study->node) && !board_before(study->node, board, &before)) ||
        !study_begin_edit(study))
        return false;
    uint8_t stones[MAX_POINTS];
    memcpy(stones, board->stone, sizeof stones);
    stones[point] = stones[point] == colour ? EMPTY : colour;
    write_setup(study->record, node_for_setup(study), &before, stones);
    return study_end_edit(study);
}

bool study_set_turn(Study *study, Colour colour) {
    if (!study_begin_edit(study))
        return false;
    write_turn(study, node_for_setup(study), colour);
    return study_end_edit(study);
}

static bool set_text(Study *study, SgfNode *node, const char *name, const char *text) {
    if (!study_begin_edit(study))
        return false;
    if (text[0])
        sgf_set(study->record, node, name, text);
    else
        sgf_remove(node, name);
    return study_end_edit(study);
}

bool study_set_comment(Study *study, const char *text) {
    if (strcmp(text, sgf_text(study->node, "C")) == 0)
        return true;
    bool goes_on = study->typing == study->node;
    if (!set_text(study, study->node, "C", text))
        return false;
    if (goes_on && study->undo.count > 1) {
        Snapshot halfway = history_pop(&study->undo);
        buffer_free(&halfway.text);
    }
    study->typing = study->node;
    return true;
}

bool study_set_name(Study *study, const char *text) {
    return set_text(study, study->record->first_game, "GN", text);
}

bool study_set_komi(Study *study, int halves) {
    if (!study_begin_edit(study))
        return false;
    sgf_set_komi(study->record, study->record->first_game, halves);
    return study_end_edit(study);
}

bool study_promote(Study *study) {
    if (!study_begin_edit(study))
        return false;
    for (SgfNode *node = study->node; node->parent; node = node->parent)
        sgf_make_first(node);
    return study_end_edit(study);
}

bool study_delete(Study *study) {
    if (!study_begin_edit(study))
        return false;
    SgfNode *node = study->node;
    study->node = study->tip = node->parent ? node->parent : node;
    if (node->parent)
        sgf_detach(node);
    else
        while (node->child)
            sgf_detach(node->child);
    return study_end_edit(study);
}
