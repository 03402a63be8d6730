#include "formats/fox.h"

#include <stdio.h>

#include "sgf/edit.h"
#include "sgf/info.h"
#include "sgf/points.h"

static bool is_black_stone(const SgfNode *node, int size) {
    Move move = sgf_move(node, size);
    return move.colour == BLACK && move.point >= 0;
}

/* A node that has nothing left to say gives its place to its children. */
static void drop_if_empty(SgfNode *node) {
    SgfNode *parent = node->parent;
    if (node->properties || node->sibling)
        return;
    parent->child = node->child;
    parent->last_child = node->last_child;
    for (SgfNode *child = node->child; child; child = child->sibling)
        child->parent = parent;
    node->child = node->last_child = NULL;
}

/* Black's first moves, if there are several before any variation. */
static bool set_up_opening_stones(SgfRecord *record, SgfNode *root, int size) {
    int count = 0;
    for (const SgfNode *node = root->child; node && !node->sibling && is_black_stone(node, size);
         node = node->child)
        count++;
    if (count < 2)
        return false;
    for (SgfNode *node = root->child, *next; count-- > 0; node = next) {
        next = node->child;
        sgf_add_point(record, root, "AB", size, sgf_move(node, size).point, NULL);
        sgf_remove(node, "B");
        drop_if_empty(node);
    }
    return true;
}

bool fox_mend_handicap(SgfRecord *record, SgfNode *root) {
    if (!sgf_is_from_fox(root))
        return false;
    SgfInfo info;
    sgf_info(root, &info);
    int stones = sgf_head_start(root, info.rules.size);
    if (stones < 2)
        return false;
    bool were_moves = set_up_opening_stones(record, root, info.rules.size);
    if (info.rules.handicap == stones)
        return were_moves;
    char handicap[16];
    snprintf(handicap, sizeof handicap, "%d", stones);
    sgf_set(record, root, "HA", handicap);
    return true;
}
