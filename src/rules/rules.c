#include "rules/rules.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "rules/ruleset.h"

const char *const COUNTING_NAMES[] = {"area", "enclosed", "territory", NULL};
const char *const KO_NAMES[] = {"positional", "situational", "simple", NULL};
const char *const COMPENSATION_NAMES[] = {"each", "all-but-one", "none", NULL};
const char *const RULESET_NAMES[] = {"nefes", "japanese",    "korean",       "chinese",
                                     "aga",   "new-zealand", "tromp-taylor", NULL};

Rules rules_default(int size, int handicap) {
    Rules rules = {.size = size, .handicap = handicap};
    rules.komi_halves = rules_usual_komi_halves(&rules);
    return rules;
}

int rules_usual_komi_halves(const Rules *rules) {
    if (rules->first_capture)
        return 0;
    return rules->handicap > 0 ? 1 : ruleset_komi_halves(rules->ruleset);
}

Rules rules_for_new_game(const Rules *rules) {
    if (!rules->first_capture)
        return *rules;
    Rules fresh =
        rules->ruleset == RULESET_NEFES ? *rules : rules_switched_to(rules, RULESET_NEFES);
    fresh.komi_halves = 0;
    return fresh;
}

Rules rules_by_area(const Rules *rules) {
    Rules by_area = *rules;
    if (!rules_count_stones(rules))
        by_area.compensation = COMPENSATION_NONE;
    by_area.counting = COUNTING_AREA;
    return by_area;
}

Rules rules_with_handicap(const Rules *rules, int handicap) {
    Rules changed = *rules;
    changed.handicap = handicap;
    if (rules->komi_halves == rules_usual_komi_halves(rules))
        changed.komi_halves = rules_usual_komi_halves(&changed);
    return changed;
}

Rules rules_with_marking(const Rules *rules, bool marks_dead) {
    Rules changed = *rules;
    changed.agree_dead = marks_dead;
    return changed;
}

Rules rules_on_board(const Rules *rules, int columns, int rows) {
    Rules changed = *rules;
    changed.size = columns > rows ? columns : rows;
    changed.columns = columns < rows ? columns : 0;
    changed.rows = rows < columns ? rows : 0;
    return changed;
}

bool rules_check_square(const Rules *rules, Error *error) {
    if (rules->columns == 0 && rules->rows == 0)
        return true;
    return error_set(error,
                     "only square boards can be played on or analysed, and this one is %dx%d",
                     rules_columns(rules), rules_rows(rules));
}

/* Rows are numbered from the bottom of the rectangle, and not of the square around it. */
static int points_below(const Rules *rules) {
    return (rules->size - rules_rows(rules)) * rules->size;
}

PointName rules_point_name(const Rules *rules, Point point) {
    return point_name(rules->size, (Point)(point < 0 ? point : point + points_below(rules)));
}

Point rules_point_parse(const Rules *rules, const char *text) {
    Point point = point_parse(rules->size, text);
    if (point < 0)
        return point;
    bool is_inside = point >= points_below(rules) && point % rules->size < rules_columns(rules);
    return (Point)(is_inside ? point - points_below(rules) : NO_POINT);
}

bool rules_check(const Rules *rules, Error *error) {
    int size = rules->size;
    if (size < MIN_SIZE || size > MAX_SIZE)
        return error_set(error, "the board size must be from %d to %d", MIN_SIZE, MAX_SIZE);
    if (rules->komi_halves < -2 * MAX_KOMI || rules->komi_halves > 2 * MAX_KOMI)
        return error_set(error, "komi must be from -%d to %d", MAX_KOMI, MAX_KOMI);
    if ((unsigned)rules->counting > COUNTING_TERRITORY)
        return error_set(error, "the counting must be area, enclosed or territory");
    if (!rules_check_square(rules, error))
        return false;
    int limit = handicap_limit(size);
    if (rules->handicap != 0 && limit == 0)
        return error_set(error, "a handicap needs a board of 7x7 or more");
    if (rules->handicap != 0 && (rules->handicap < 2 || rules->handicap > limit))
        return error_set(error, "a handicap on %dx%d is from 2 to %d stones", size, size, limit);
    return true;
}

bool komi_to_halves(double komi, int *halves) {
    if (!(fabs(komi) <= MAX_KOMI) || komi * 2 != floor(komi * 2))
        return false;
    *halves = (int)(komi * 2);
    return true;
}

HalvesName halves_name(int halves) {
    HalvesName name;
    snprintf(name.text, sizeof name.text, "%s%d%s", halves < 0 ? "-" : "", abs(halves / 2),
             halves % 2 ? ".5" : "");
    return name;
}

int rules_compensation(const Rules *rules) {
    if (!rules_count_stones(rules) || rules->handicap == 0 ||
        rules->compensation == COMPENSATION_NONE)
        return 0;
    return rules->handicap - (rules->compensation == COMPENSATION_ALL_BUT_ONE);
}

float rules_white_bonus(const Rules *rules) {
    return (float)rules->komi_halves / 2 + (float)rules_compensation(rules);
}

int handicap_limit(int size) {
    if (size < 7)
        return 0;
    return size == 7 || size % 2 == 0 ? 4 : MAX_FIXED_HANDICAP;
}

void handicap_points(int size, int count, Point *points) {
    assert(count >= 2 && count <= handicap_limit(size));
    int near = size < 13 ? 2 : 3, far = size - 1 - near, middle = size / 2;
    const int rows[] = {far, near, near, far, middle, middle, far, near};
    const int columns[] = {near, far, near, far, near, far, middle, middle};
    bool has_centre = count > 4 && count % 2 == 1;
    for (int i = 0; i < count - has_centre; i++)
        points[i] = point_at(size, rows[i], columns[i]);
    if (has_centre)
        points[count - 1] = point_at(size, middle, middle);
}
