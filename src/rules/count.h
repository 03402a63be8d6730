/* Counting a board. */
#pragma once

#include "rules/board.h"
#include "rules/rules.h"

/* The arrays of three are indexed by Colour. */
typedef struct {
    uint8_t owner[MAX_POINTS]; /* a Colour: whose stone, or whose enclosed point */
    bool seki[MAX_POINTS];     /* stones and their eyes; marked only where those are no points */
    int enclosed[COLOURS];
    int prisoners[COLOURS]; /* held by each side, dead stones included; 0 where they do not count */
    int restored[COLOURS];  /* the part of `enclosed` that count_restore_territory gave, or took */
    int stones[COLOURS];    /* always given; part of the total under area counting alone */
    int compensation;       /* White's, for handicap stones */
    int total_halves[COLOURS];
} Count;

/* Counts the board with the stones marked in `dead` taken off; as it stands, if that is NULL. */
void count_board(const Board *board, const Rules *rules, const bool *dead, Count *count);

/* Gives `colour` these, if prisoners count. */
void count_add_prisoners(Count *count, const Rules *rules, Colour colour, int prisoners);

/* Mends a count that leaves stones out, for a game played on from the stones `disputed` after the
 * players disagreed on the dead ones. Playing it out must cost and earn nothing: a new stone inside
 * its own area still counts as territory, and the place of one's own disputed stone never does.
 * The prisoners that it holds are then the disputed stones that were lost. */
void count_restore_territory(Count *count, const Board *board, const Rules *rules,
                             const uint8_t *disputed);

/* One term of the sum that makes the totals. */
typedef struct {
    const char *name; /* ends its key "game.score." in locales/ */
    int halves[COLOURS];
    bool is_whites; /* Black never has any */
} CountPart;

enum { MAX_COUNT_PARTS = 5 };

/* The sum as players are shown it: fills `parts` with those that matter here, and returns how many.
 */
int count_parts(const Count *count, const Rules *rules, CountPart *parts);

/* Black's total less White's, in half points. */
static inline int count_margin_halves(const Count *count) {
    return count->total_halves[BLACK] - count->total_halves[WHITE];
}

/* EMPTY for a draw. */
Colour count_winner(const Count *count);

typedef struct {
    char text[16];
} MarginName;

/* "B+3.5", "W+12" or "0", as in GTP and SGF. */
MarginName margin_name(int margin_halves);

/* Fills `region` with the points joined to `start` that hold what it holds in `stones`, and marks
 * them in `seen`. Returns how many; `borders` gets the bit 1 << Colour of all that they touch. */
int flood_region(int size, const uint8_t *stones, Point start, bool *seen, Point *region,
                 unsigned *borders);
