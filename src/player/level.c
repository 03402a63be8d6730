#include "player/level.h"

#include <assert.h>
#include <stddef.h>

#include "base/text.h"
#include "player/rung.h"

const char *const LEVEL_NAMES[] = {"easy", "medium", "hard", NULL};

/* Set by matches: docs/rating.md has the table, and bench_rungs measures it. */
static const Rung RUNGS[RUNG_HARD] = {
    {.visits = 1, .attention = 0.04f, .alertness = 0.4f, MANNER_EDGE, .fondness = 3},
    {.visits = 1, .attention = 0.145f, .alertness = 0.6f},
    {.visits = 1, .attention = 0.22f, .alertness = 0.7f, MANNER_CAPTURES, .fondness = 20},
    {.visits = 1, .attention = 0.35f, .alertness = 0.8f, MANNER_WALLS, .fondness = 8},
    {.visits = 1, .attention = 0.56f, .alertness = 0.9f, MANNER_CENTRE, .fondness = 4},
    {.visits = 1, .attention = 0.7f, .alertness = 0.95f},
    {.visits = 1, .attention = 0.8f, .alertness = 1, MANNER_CONTACT, .fondness = 10},
    {.visits = 1, .attention = 1.6f, .alertness = 1, MANNER_JUMPS, .fondness = 10},
    {.visits = 4},
    {.visits = 9},
    {.visits = 24},
    {.visits = 64},
    {.visits = 200},
    {.visits = 640},
    {.visits = 1600},
};

Rung rung_at(int number) {
    assert(number >= RUNG_LOWEST && number <= RUNG_HARD);
    return RUNGS[number - RUNG_LOWEST];
}

int rung_parse(const char *text) {
    static const int NAMED[] = {RUNG_EASY, RUNG_MEDIUM, RUNG_HARD};
    int level = text_find(text, LEVEL_NAMES), number;
    if (level >= 0)
        return NAMED[level];
    return text_to_int(text, &number) && number >= RUNG_LOWEST && number <= RUNG_HARD ? number : 0;
}
