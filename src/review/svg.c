/* Coordinates are whole numbers, so that no locale's decimal mark gets in. */
#include "review/svg.h"

#include <math.h>

#include "play/star_points.h"

enum { GRAPH_WIDTH = 720, GRAPH_REACH = 70, GRAPH_MARGIN = 12, LEAST_SCALE = 10 };
enum { CELL = 20, STONE_RADIUS = 9, TEXT_DROP = 4 };

typedef struct {
    const Review *review;
    int scale; /* the lead at the top, in points */
} Graph;

static int graph_x(const Graph *graph, int number) {
    int moves = review_moves(graph->review);
    return moves > 0 ? GRAPH_WIDTH * number / moves : 0;
}

static int graph_y(const Graph *graph, int number) {
    float lead = review_step(graph->review, number)->lead;
    return (int)lroundf(-GRAPH_REACH * lead / (float)graph->scale);
}

void svg_lead_graph(const Review *review, const Moments *moments, Buffer *out) {
    Graph graph = {review, LEAST_SCALE};
    for (int number = 0; number <= review_moves(review); number++)
        while ((float)graph.scale < fabsf(review_step(review, number)->lead))
            graph.scale += LEAST_SCALE;
    buffer_printf(out, "<svg class=\"graph\" viewBox=\"%d %d %d %d\"><path class=\"lead\" d=\"M0 0",
                  -4 * GRAPH_MARGIN, -GRAPH_REACH - GRAPH_MARGIN, GRAPH_WIDTH + 5 * GRAPH_MARGIN,
                  2 * (GRAPH_REACH + GRAPH_MARGIN));
    for (int number = 0; number <= review_moves(review); number++)
        buffer_printf(out, "L%d %d", graph_x(&graph, number), graph_y(&graph, number));
    buffer_printf(out, "V0z\"/>");
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        int y = -colour_sign(colour) * GRAPH_REACH;
        buffer_printf(out, "<circle class=\"%s\" cx=\"-40\" cy=\"%d\" r=\"5\"/>",
                      colour_name(colour), y);
        buffer_printf(out, "<text x=\"-18\" y=\"%d\">+%d</text>", y + TEXT_DROP, graph.scale);
    }
    for (int i = 0; i < moments->count; i++)
        buffer_printf(out, "<circle class=\"played\" cx=\"%d\" cy=\"%d\" r=\"4\"/>",
                      graph_x(&graph, moments->numbers[i]), graph_y(&graph, moments->numbers[i]));
    buffer_append_text(out, "</svg>\n");
}

static void add_circle(Buffer *out, int size, Point point, const char *style, int radius) {
    buffer_printf(out, "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>", style,
                  CELL * (point % size), CELL * (point / size), radius);
}

static void add_grid(Buffer *out, int size) {
    int far = CELL * (size - 1);
    for (int i = 0; i < size; i++) {
        buffer_printf(out, "<path d=\"M0 %dH%dM%d 0V%d\"/>", CELL * i, far, CELL * i, far);
        buffer_printf(out, "<text x=\"%d\" y=\"%d\">%c</text>", CELL * i, far + CELL + TEXT_DROP,
                      point_name(size, (Point)i).text[0]);
        buffer_printf(out, "<text x=\"%d\" y=\"%d\">%d</text>", -CELL, CELL * i + TEXT_DROP,
                      size - i);
    }
    Point stars[MAX_POINTS];
    for (int i = star_points(size, stars); i-- > 0;)
        add_circle(out, size, stars[i], "black", 2);
}

void svg_moment(const Board *before, const ReviewStep *step, Buffer *out) {
    int size = before->size, side = CELL * (size + 2) - CELL / 2;
    buffer_printf(out, "<svg class=\"board\" viewBox=\"%d %d %d %d\">", -CELL - CELL / 2 - 2, -CELL,
                  side, side);
    add_grid(out, size);
    for (int point = 0; point < board_points(before); point++)
        if (before->stone[point] != EMPTY)
            add_circle(out, size, (Point)point, colour_name(before->stone[point]), STONE_RADIUS);
    Colour colour = step->move.colour;
    for (int i = 0; i < step->better.length && step->better.at[i] != PASS; i++) {
        Point point = step->better.at[i];
        add_circle(out, size, point, colour_name(colour), STONE_RADIUS);
        buffer_printf(out, "<text class=\"on-%s\" x=\"%d\" y=\"%d\">%d</text>", colour_name(colour),
                      CELL * (point % size), CELL * (point / size) + TEXT_DROP, i + 1);
        colour = opponent(colour);
    }
    if (step->move.point != PASS)
        add_circle(out, size, step->move.point, "played", STONE_RADIUS);
    buffer_append_text(out, "</svg>\n");
}
