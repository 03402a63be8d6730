/* What the players settle before a game, as one value. */
#pragma once

#include "base/error.h"
#include "rules/point.h"

enum { MAX_KOMI = MAX_POINTS, MAX_FIXED_HANDICAP = 9 };

typedef enum {
    COUNTING_AREA,      /* stones and enclosed points */
    COUNTING_ENCLOSED,  /* enclosed points alone */
    COUNTING_TERRITORY, /* enclosed points outside seki, and prisoners */
} Counting;

/* What a move may not bring back. */
typedef enum {
    KO_POSITIONAL,  /* any earlier board */
    KO_SITUATIONAL, /* an earlier board with the same side to move */
    KO_SIMPLE,      /* the board before the last move; an endless cycle leaves no result */
} KoRule;

/* The handicap stones for which White gets a point, under area counting. */
typedef enum { COMPENSATION_EACH, COMPENSATION_ALL_BUT_ONE, COMPENSATION_NONE } Compensation;

typedef enum {
    RULESET_NEFES,
    RULESET_JAPANESE,
    RULESET_KOREAN,
    RULESET_CHINESE,
    RULESET_AGA,
    RULESET_NEW_ZEALAND,
    RULESET_TROMP_TAYLOR,
} Ruleset;

/* Each is indexed by its enum, and ended by NULL. */
extern const char *const COUNTING_NAMES[], *const KO_NAMES[], *const COMPENSATION_NAMES[],
                                                                  *const RULESET_NAMES[];

/* Each field has a row in options.c, and one in web/src/core/boundary/game.ts. A new one must be
 * zero for the games that were played without it. Other folders read the size, komi and handicap,
 * and ask the questions below about the rest. */
typedef struct {
    int size;
    int komi_halves; /* 11 is a komi of 5.5 */
    int handicap;    /* 0, or Black's 2 or more opening stones */
    Counting counting;
    bool agree_dead;    /* the first two passes in a row lead to marking dead stones */
    bool first_capture; /* Capture Go: whoever captures first wins */
    bool suicide;       /* of two or more stones is allowed */
    KoRule ko;
    Compensation compensation;
    Ruleset ruleset;   /* the preset that they came from: it names them, and decides nothing */
    int columns, rows; /* of a rectangle, in the top left of the square; 0 for as many as `size` */
} Rules;

/* Area counting, with komi 5.5, or 0.5 with a handicap. */
Rules rules_default(int size, int handicap);

/* The rule set's own; 0.5 with a handicap; none in Capture Go. */
int rules_usual_komi_halves(const Rules *rules);

/* What a new game makes of rules that were asked for, or that an earlier game had: Capture Go drops
 * its komi and its rule set. Stored games keep theirs. */
Rules rules_for_new_game(const Rules *rules);

/* The same rules, but counted by area. White's compensation stays what it was. */
Rules rules_by_area(const Rules *rules);

/* The komi follows the handicap, unless the players had set their own. */
Rules rules_with_handicap(const Rules *rules, int handicap);

/* The same rules, with or without the marking of dead stones. */
Rules rules_with_marking(const Rules *rules, bool marks_dead);

/* Whether a game may come to marking dead stones; game_marks_dead says whether it still will. */
static inline bool rules_have_marking(const Rules *rules) {
    return rules->agree_dead || rules->counting == COUNTING_TERRITORY;
}

/* Whether a stone on the board is a point. */
static inline bool rules_count_stones(const Rules *rules) {
    return rules->counting == COUNTING_AREA;
}

/* Whether a captured or dead stone is a point for the other side. */
static inline bool rules_count_prisoners(const Rules *rules) {
    return rules->counting == COUNTING_TERRITORY;
}

static inline int rules_columns(const Rules *rules) {
    return rules->columns ? rules->columns : rules->size;
}

static inline int rules_rows(const Rules *rules) {
    return rules->rows ? rules->rows : rules->size;
}

/* The same rules on a board of these sides, each from MIN_SIZE to MAX_SIZE. */
Rules rules_on_board(const Rules *rules, int columns, int rows);

/* A rectangle can be replayed and counted, but the network cannot read it, and no game starts on
 * it. `error` may be NULL. */
bool rules_check_square(const Rules *rules, Error *error);

/* point_name and point_parse, for a board that may be a rectangle. */
PointName rules_point_name(const Rules *rules, Point point);
Point rules_point_parse(const Rules *rules, const char *text);

static inline bool rules_is_capture_go(const Rules *rules) {
    return rules->first_capture;
}

/* Whether a game can start under `rules`, with its handicap on the fixed points. */
bool rules_check(const Rules *rules, Error *error);

/* False unless `komi` is a multiple of 0.5 within MAX_KOMI of zero. */
bool komi_to_halves(double komi, int *halves);

typedef struct {
    char text[16];
} HalvesName;

/* "5.5" for 11, "-3" for -6. */
HalvesName halves_name(int halves);

/* White's points for Black's handicap stones. */
int rules_compensation(const Rules *rules);

/* All that White adds, in points: the komi and that compensation. */
float rules_white_bonus(const Rules *rules);

/* The most stones that have fixed points on this size; 0 below 7x7. */
int handicap_limit(int size);

/* The points that GTP fixes for 2 to handicap_limit(size) stones. */
void handicap_points(int size, int count, Point *points);
