/* What a game's searches found, turn by turn, and the training examples made of it at the end.
 *
 * An example is a row of floats, for the side to move: the input planes' bits at each point; the
 * policy over the choices; the opponent's next policy, or zeros; each point's final owner (+1 own,
 * -1 the opponent's); then the ExampleExtra. */
#pragma once

#include "selfplay/tree.h"

typedef enum { EXAMPLE_KOMI, EXAMPLE_WIN, EXAMPLE_LEAD, EXAMPLE_EXTRAS } ExampleExtra;

typedef struct {
    bool searched; /* else the move was drawn at random */
    bool kept;     /* as an example */
    Value value;
} Turn;

/* Each array has a place for every move of the longest game. */
typedef struct {
    int points;
    Turn *turns;
    uint16_t *planes;
    float *policies;
} Journal;

/* A game is counted after this many moves, finished or not. */
static inline int longest_game(int size) {
    return size * size * 5 / 2;
}

static inline int example_length(int points) {
    return 4 * points + 2 + EXAMPLE_EXTRAS;
}

/* False when out of memory. */
bool journal_init(Journal *journal, int size);
void journal_free(Journal *journal);

uint16_t *journal_planes(const Journal *journal, int turn);
float *journal_policy(const Journal *journal, int turn);

/* Writes an example for each kept turn of the finished game, the last first. Returns how many. */
int journal_write_examples(const Journal *journal, const Game *game, float *examples);
