#include "formats/ugf_review.h"

#include <stdlib.h>

#include "sgf/points.h"

/* The lines up to the next directive. */
static Span take_prose(Lines *lines) {
    Span prose = {lines->rest.at, 0};
    for (;;) {
        Span next = lines_ahead(*lines, 1);
        if (span_drop_prefix(&next, ".Comment,") || span_drop_prefix(&next, ".End") ||
            span_drop_prefix(&next, ".#,") || !lines_next(lines))
            return prose;
        prose.length = (size_t)(lines->rest.at - prose.at);
    }
}

/* ".#,COLUMN,ROW,LABEL" lines may stand among those of a text. */
static bool read_figure_text(Lines *figures, SgfNode *node, Draft *draft) {
    for (;;) {
        if (!draft_comment(draft, node, take_prose(figures)))
            return false;
        Span next = lines_ahead(*figures, 1);
        if (!span_drop_prefix(&next, ".#,"))
            return true;
        lines_next(figures);
    }
}

void ugf_read_figures(Lines figures, Draft *draft) {
    while (lines_next(&figures)) {
        Span rest = figures.line;
        int number;
        if (span_drop_prefix(&rest, ".Text,") &&
            span_to_int(span_take_field(&rest, ','), &number) &&
            !read_figure_text(&figures, draft_node_after(draft, number), draft))
            draft_warn(draft, &figures, SGF_BAD_LINE);
    }
}

typedef struct {
    int id;
    SgfNode *node;
} NamedNode;

typedef struct {
    Draft *draft;
    SgfNode *node;   /* where the review stands */
    SgfNode *twin;   /* of the game's last node, if the review goes on from there */
    Buffer branches; /* for each open variation, the SgfNode * that it left */
    Buffer named;    /* NamedNodes */
} Tour;

/* A child of the last node would prolong the game, so a twin of that node takes its children. */
static SgfNode *parent_for_variation(Tour *tour) {
    Draft *draft = tour->draft;
    SgfNode *last = draft->last;
    if (tour->node != last)
        return tour->node;
    if (!tour->twin && last->parent) {
        const SgfProperty *move = last->properties;
        tour->twin = sgf_add_node(draft->record, last->parent);
        sgf_add(draft->record, tour->twin, move->name, move->values->text);
    } else if (!tour->twin) {
        sgf_add_node(draft->record, last); /* an empty node stands for a game without moves */
        tour->twin = last;
    }
    return tour->twin;
}

/* After "NODE,": "ID,COLOUR,COLUMN,ROW", from 1 at the bottom left. Colour 0 is no move. */
static bool read_node(Span rest, Tour *tour) {
    enum { ID, COLOUR, COLUMN, ROW, FIELDS, PASS_COORDINATE = 20 };
    Draft *draft = tour->draft;
    int field[FIELDS];
    for (int i = 0; i < FIELDS; i++)
        if (!span_to_int(span_take_field(&rest, ','), &field[i]) || field[i] < 0)
            return false;
    if (field[COLOUR] != 0) {
        Move move = {field[COLOUR] == 1 ? BLACK : WHITE, PASS};
        if (field[COLUMN] != PASS_COORDINATE)
            move.point = draft_point(draft, field[COLUMN] - 1, draft->size - field[ROW]);
        if (move.point == NO_POINT || field[COLOUR] > 2)
            return false;
        bool is_set_up = tour->node == draft->root && move.point != PASS &&
                         draft->start[move.point] == move.colour;
        if (!is_set_up)
            tour->node = sgf_add_move(draft->record, parent_for_variation(tour), draft->size, move);
    }
    buffer_append(&tour->named, &(NamedNode){field[ID], tour->node}, sizeof(NamedNode));
    return true;
}

static bool read_tour_line(Span line, Tour *tour) {
    Span kind = span_take_field(&line, ',');
    Buffer *branches = &tour->branches;
    if (span_is(kind, "NODE"))
        return read_node(line, tour);
    if (span_is(kind, "VARIATION")) {
        buffer_append(branches, &tour->node, sizeof(SgfNode *));
    } else if (span_is(kind, "VARIATIONEND")) {
        if (branches->length == 0)
            return false;
        branches->length -= sizeof(SgfNode *);
        tour->node = *(SgfNode **)(void *)(branches->bytes + branches->length);
    }
    return true;
}

static int compare_ids(const void *a, const void *b) {
    int first = ((const NamedNode *)a)->id, second = ((const NamedNode *)b)->id;
    return (first > second) - (first < second);
}

static void read_comments(Lines comments, Tour *tour) {
    size_t count = tour->named.length / sizeof(NamedNode);
    if (count == 0)
        return;
    qsort(tour->named.bytes, count, sizeof(NamedNode), compare_ids);
    while (lines_next(&comments)) {
        Span rest = comments.line;
        NamedNode wanted = {-1};
        if (!span_drop_prefix(&rest, ".Comment,"))
            continue;
        span_to_int(span_take_field(&rest, ','), &wanted.id);
        const NamedNode *found =
            bsearch(&wanted, tour->named.bytes, count, sizeof(NamedNode), compare_ids);
        Lines place = comments;
        if (!draft_comment(tour->draft, found ? found->node : NULL, take_prose(&comments)))
            draft_warn(tour->draft, &place, SGF_BAD_LINE);
    }
}

void ugf_read_review(Lines nodes, Lines comments, Draft *draft) {
    Tour tour = {draft, draft->root};
    while (!draft->record->failed && lines_next(&nodes))
        if (!read_tour_line(nodes.line, &tour))
            draft_warn(draft, &nodes, SGF_BAD_LINE);
    read_comments(comments, &tour);
    draft->record->failed |= tour.branches.failed || tour.named.failed;
    buffer_free(&tour.branches);
    buffer_free(&tour.named);
}
