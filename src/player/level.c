#include "player/level.h"

#include <assert.h>
#include <stddef.h>

#include "base/text.h"
#include "player/rung.h"

const char *const LEVEL_NAMES[] = {"easy", "medium", "hard", NULL};

/* Set by matches: docs/engine.md has the table, and bench/ladder measures it. */
static const Rung RUNGS[RUNG_HARD] = {
    {.visits = 1, .attention = 0.05f, .alertness = 0.25f},
    {.visits = 1, .attention = 0.145f, .alertness = 0.6f},
    {.visits = 1, .attention = 0.24f, .alertness = 0.7f},
    {.visits = 1, .attention = 0.36f, .alertness = 0.8f},
    {.visits = 1, .attention = 0.52f, .alertness = 0.87f},
    {.visits = 1, .attention = 0.7f, .alertness = 0.95f},
    {.visits = 1, .attention = 0.9f, .alertness = 1},
    {.visits = 1, .attention = 1.45f, .alertness = 1},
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
