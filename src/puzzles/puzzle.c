#include "puzzles/puzzle.h"

#include "base/text.h"

const char *const TASK_NAMES[] = {"capture", "escape", "connect", "cut",    "live",    "kill",
                                  "race",    "seki",   "rescue",  "attack", "endgame", NULL};

const char *const MOTIF_NAMES[] = {
    "capture",    "ladder",       "net",         "escape",         "connect",    "cut",
    "two-eyes",   "one-eye",      "false-eye",   "straight-three", "bent-three", "pyramid-four",
    "bulky-five", "crossed-five", "rabbity-six", "snapback",       "throw-in",   "shortage",
    "race",       "seki",         "ko",          "endgame",        NULL};

const char *const THEME_NAMES[] = {"capture", "escape",     "ladder",   "connect",  "live",
                                   "kill",    "dead-shape", "snapback", "throw-in", "shortage",
                                   "race",    "seki",       "ko",       "endgame",  NULL};

_Static_assert(COUNT_OF(TASK_NAMES) == TASKS + 1, "a name for each task");
_Static_assert(COUNT_OF(MOTIF_NAMES) == MOTIFS + 1, "a name for each motif");
_Static_assert(COUNT_OF(THEME_NAMES) == THEMES + 1, "a name for each theme");

Theme motif_theme(Motif motif) {
    static const Theme THEME_OF[MOTIFS] = {
        [MOTIF_CAPTURE] = THEME_CAPTURE,
        [MOTIF_LADDER] = THEME_LADDER,
        [MOTIF_NET] = THEME_LADDER,
        [MOTIF_ESCAPE] = THEME_ESCAPE,
        [MOTIF_CONNECT] = THEME_CONNECT,
        [MOTIF_CUT] = THEME_CONNECT,
        [MOTIF_TWO_EYES] = THEME_LIVE,
        [MOTIF_ONE_EYE] = THEME_KILL,
        [MOTIF_FALSE_EYE] = THEME_KILL,
        [MOTIF_STRAIGHT_THREE] = THEME_DEAD_SHAPE,
        [MOTIF_BENT_THREE] = THEME_DEAD_SHAPE,
        [MOTIF_PYRAMID_FOUR] = THEME_DEAD_SHAPE,
        [MOTIF_BULKY_FIVE] = THEME_DEAD_SHAPE,
        [MOTIF_CROSSED_FIVE] = THEME_DEAD_SHAPE,
        [MOTIF_RABBITY_SIX] = THEME_DEAD_SHAPE,
        [MOTIF_SNAPBACK] = THEME_SNAPBACK,
        [MOTIF_THROW_IN] = THEME_THROW_IN,
        [MOTIF_SHORTAGE] = THEME_SHORTAGE,
        [MOTIF_RACE] = THEME_RACE,
        [MOTIF_SEKI] = THEME_SEKI,
        [MOTIF_KO] = THEME_KO,
        [MOTIF_ENDGAME] = THEME_ENDGAME,
    };
    return THEME_OF[motif];
}

void puzzle_start(const Puzzle *puzzle, Game *game) {
    Rules rules = rules_default(PUZZLE_SIZE, 0);
    game_init_from(game, &rules, &puzzle->board, BLACK);
}
