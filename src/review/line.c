#include "review/line.h"

#include <stdlib.h>

#include "base/text.h"
#include "sgf/info.h"
#include "sgf/points.h"
#include "sgf/replay.h"
#include "sgf/write.h"

static const char *const PLAY[] = {"AB", "AW", "AE", "B", "W", "PL"};
static const char *const HEADING[] = {"SZ", "AP", "KM", "RU", "HA", "PB",
                                      "PW", "BR", "WR", "DT", "RE"};

int line_count_moves(const SgfNode *node, int size) {
    int moves = 0;
    for (; node; node = node->child)
        moves += sgf_move(node, size).colour != EMPTY;
    return moves;
}

static void copy_property(SgfRecord *record, SgfNode *to, const SgfNode *from, const char *name) {
    for (const SgfValue *value = sgf_values(from, name); value; value = value->next)
        sgf_add(record, to, name, value->text);
}

static void copy_play(SgfRecord *record, SgfNode *to, const SgfNode *from) {
    for (int i = 0; i < COUNT_OF(PLAY); i++)
        copy_property(record, to, from, PLAY[i]);
}

SgfNode *line_copy_node(SgfRecord *record, SgfNode *parent, const SgfNode *node) {
    SgfNode *copy = sgf_add_node(record, parent);
    copy_play(record, copy, node);
    return copy;
}

static SgfNode *copy_root(SgfRecord *record, const SgfNode *root) {
    SgfNode *copy = sgf_add_game(record);
    for (int i = 0; i < COUNT_OF(HEADING); i++) {
        const char *text = sgf_game_text(root, HEADING[i]);
        if (text[0])
            sgf_set(record, copy, HEADING[i], text);
    }
    copy_property(record, copy, root, "XO");
    copy_play(record, copy, root);
    return copy;
}

/* Of the territory that a record lists, only the dead stones cannot be worked out again. */
static bool copy_dead_stones(SgfRecord *record, SgfNode *to, const SgfNode *last) {
    static const char *const TERRITORY[COLOURS] = {"", "TB", "TW"};
    SgfPosition position;
    if (!sgf_replay(last, &position, NULL))
        return false;
    const Board *board = &position.game.board;
    for (Colour owner = BLACK; owner <= WHITE; owner++) {
        uint8_t listed[MAX_POINTS] = {0};
        sgf_mark_points(last, TERRITORY[owner], board->size, listed, true);
        for (int point = 0; point < board_points(board); point++)
            if (listed[point] && board->stone[point] == opponent(owner))
                sgf_add_point(record, to, TERRITORY[owner], board->size, point, NULL);
    }
    return true;
}

bool line_write(const SgfNode *last, Buffer *out) {
    int length = 1;
    for (const SgfNode *above = last->parent; above; above = above->parent)
        length++;
    const SgfNode **path = malloc(length * sizeof(SgfNode *));
    if (!path)
        return false;
    const SgfNode *node = last;
    for (int i = length - 1; i >= 0; i--, node = node->parent)
        path[i] = node;
    SgfRecord record = {0};
    SgfNode *copy = copy_root(&record, path[0]);
    for (int i = 1; i < length; i++)
        copy = line_copy_node(&record, copy, path[i]);
    bool written = copy_dead_stones(&record, copy, last) && sgf_write(&record, out);
    sgf_free(&record);
    free(path);
    return written;
}
