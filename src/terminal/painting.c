/* The board, and the inks and glyphs that the panel shares with it. */
#include "terminal/painting.h"

#include <curses.h>
#include <string.h>

#include "base/utf8.h"
#include "play/star_points.h"

bool paint_prepare_colours(void) {
    if (!has_colors() || start_color() != OK)
        return false;
    use_default_colors();
    bool is_rich = COLORS >= 256;
    short wood = is_rich ? 137 : COLOR_YELLOW;
    init_pair(INK_GRID, is_rich ? 236 : COLOR_BLACK, wood);
    init_pair(INK_BLACK, is_rich ? 16 : COLOR_BLACK, wood);
    init_pair(INK_WHITE, is_rich ? 231 : COLOR_WHITE, wood);
    init_pair(INK_MARK, is_rich ? 88 : COLOR_RED, wood);
    init_pair(INK_CURSOR, is_rich ? 18 : COLOR_BLUE, wood);
    return true;
}

void paint_text(const char *text, size_t length) {
    for (size_t i = 0; i < length;) {
        uint32_t character;
        int width = utf8_decode(text + i, length - i, &character);
        addnwstr(&(wchar_t){width > 0 ? (wchar_t)character : L'?'}, 1);
        i += width > 0 ? width : 1;
    }
}

static void paint(const View *view, Ink ink, const char *text) {
    bool is_bold = ink != INK_GRID && (ink != INK_BLACK || !view->has_colour);
    attr_set(is_bold ? A_BOLD : A_NORMAL, view->has_colour ? ink : INK_PLAIN, NULL);
    paint_text(text, strlen(text));
    attr_set(A_NORMAL, INK_PLAIN, NULL);
}

static Ink ink_of(Colour colour) {
    return colour == BLACK ? INK_BLACK : INK_WHITE;
}

/* Without colours a filled circle would be white on a dark screen and black on a light one. */
static bool draws_shapes(const View *view) {
    return view->has_colour && !view->is_ascii;
}

void paint_stone(const View *view, Colour colour) {
    const char *letter = colour == BLACK ? "X" : "O";
    paint(view, ink_of(colour), draws_shapes(view) ? "●" : letter);
}

static bool is_star(int size, Point point) {
    Point stars[MAX_STAR_POINTS];
    for (int i = star_points(size, stars); i-- > 0;)
        if (stars[i] == point)
            return true;
    return false;
}

static const char *crossing(const View *view, int size, Point point) {
    static const char *const CROSSINGS[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    if (!draws_shapes(view))
        return is_star(size, point) ? "+" : ".";
    int row = point / size, column = point % size;
    if (is_star(size, point))
        return "╋";
    return CROSSINGS[(row > 0) + (row == size - 1)][(column > 0) + (column == size - 1)];
}

static void paint_grid(const View *view) {
    const Layout *layout = &view->layout;
    const Box *box = &layout->board;
    int last = layout->size - 1;
    for (int y = box->top; y < box->top + box->height; y++) {
        for (int x = box->left; x < box->left + box->width; x++) {
            int down = y - layout_y(layout, 0), across = x - layout_x(layout, 0);
            bool is_inside = draws_shapes(view) && down >= 0 && y <= layout_y(layout, last) &&
                             across >= 0 && x <= layout_x(layout, last);
            const char *line = across % layout->step_across == 0 ? "│" : " ";
            if (down % layout->step_down == 0)
                line = "─";
            move(y, x);
            paint(view, INK_GRID, is_inside ? line : " ");
        }
    }
}

static void paint_coordinates(const View *view) {
    const Layout *layout = &view->layout;
    int size = layout->size;
    for (int i = 0; i < size; i++) {
        PointName name = point_name(size, point_at(size, i, i));
        const char letter[] = {name.text[0], '\0'}, *number = name.text + 1;
        for (int side = 0; side < 2; side++) {
            move(layout->board.top + side * (layout->board.height - 1), layout_x(layout, i));
            paint(view, INK_GRID, letter);
            move(layout_y(layout, i), side == 0 ? layout_x(layout, 0) - 1 - (int)strlen(number)
                                                : layout_x(layout, size - 1) + 2);
            paint(view, INK_GRID, number);
        }
    }
}

static void paint_around(const View *view, Point point, Ink ink, const char *before,
                         const char *after) {
    const Layout *layout = &view->layout;
    int y = layout_y(layout, point / layout->size), x = layout_x(layout, point % layout->size);
    move(y, x - 1);
    paint(view, ink, before);
    move(y, x + 1);
    paint(view, ink, after);
}

static void paint_point(const Terminal *terminal, const View *view, Point point, Colour owner) {
    const Layout *layout = &view->layout;
    Colour stone = terminal->game.board.stone[point];
    if (stone != EMPTY && layout->step_down > 1)
        paint_around(view, point, INK_GRID, " ", " ");
    move(layout_y(layout, point / layout->size), layout_x(layout, point % layout->size));
    const char *small_letter = owner == BLACK ? "x" : "o";
    if (owner != EMPTY && stone == EMPTY)
        paint(view, ink_of(owner), draws_shapes(view) ? "×" : small_letter);
    else if (stone != EMPTY)
        paint_stone(view, stone);
    else if (terminal->marked[point])
        paint(view, INK_MARK, "*");
    else
        paint(view, INK_GRID, crossing(view, layout->size, point));
}

void paint_board(const Terminal *terminal, const View *view) {
    const Game *game = &terminal->game;
    Count count = {0};
    if (terminal_shows_count(terminal))
        game_count(game, &count);
    paint_grid(view);
    paint_coordinates(view);
    for (int point = 0; point < board_points(&game->board); point++)
        paint_point(terminal, view, point, count.owner[point]);
    for (int point = 0; point < board_points(&game->board); point++)
        if (game->dead[point] || (terminal->marked[point] && game->board.stone[point] != EMPTY))
            paint_around(view, point, INK_MARK, "*", "*");
    if (terminal_phase(terminal) != PHASE_OVER)
        paint_around(view, view->cursor, INK_CURSOR, "[", "]");
    Point last = game_recent_point(game, 0);
    if (last >= 0 && last != view->cursor)
        paint_around(view, last, INK_MARK, "(", ")");
}
