/* The seki shapes, and their placing on a board. */
#include "selfplay/seki.h"

#include <assert.h>
#include <string.h>

enum { MOST_ROWS = 4 };

/* Against the top edge. Each is a seki for as long as its outer walls live. */
typedef struct {
    bool in_corner; /* it leans on the left edge too */
    const char *rows[MOST_ROWS];
} SekiShape;

static const SekiShape SHAPES[SEKI_SHAPES] = {
    /* Three stones that can be neither taken nor made into a killing shape. */
    {true, {".OOO.XO", "XXXXXXO", "OOOOOOO"}},
    /* No eyes, and two shared liberties. */
    {true, {"X.OX", "X.OX", "XXOX", "OOXX"}},
    {false, {"OX.OX", "OX.OX", "OXXOX", "OOOXX"}},
    /* An eye each, and one shared liberty. */
    {true, {".X.O.OX", "XXXOOOX", "OOOXXXX"}},
};

void seki_draw(int shape, int size, Random *random, uint8_t *stones) {
    assert(size >= SEKI_SMALLEST_BOARD);
    const SekiShape *drawn = &SHAPES[shape];
    int width = (int)strlen(drawn->rows[0]);
    int left = drawn->in_corner ? 0 : random_below(random, size - width + 1);
    int symmetry = random_below(random, SYMMETRIES);
    Colour crosses = random_below(random, 2) ? BLACK : WHITE;
    for (int row = 0; row < MOST_ROWS && drawn->rows[row]; row++) {
        for (int column = 0; column < width; column++) {
            char mark = drawn->rows[row][column];
            Point point = point_transform(size, point_at(size, row, left + column), symmetry);
            if (mark != '.')
                stones[point] = mark == 'X' ? crosses : opponent(crosses);
        }
    }
}
