#include "rules/rules.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

const char *const COUNTING_NAMES[] = {"area", "enclosed", NULL};

Rules rules_default(int size, int handicap) {
    Rules rules = {.size = size, .handicap = handicap};
    rules.komi_halves = rules_usual_komi_halves(&rules);
    return rules;
}

int rules_usual_komi_halves(const Rules *rules) {
    if (rules->first_capture)
        return 0;
    return rules->handicap > 0 ? 1 : 11;
}

Rules rules_for_new_game(const Rules *rules) {
    Rules fresh = *rules;
    if (fresh.first_capture)
        fresh.komi_halves = 0;
    return fresh;
}

Rules rules_by_area(const Rules *rules) {
    Rules by_area = *rules;
    by_area.handicap = rules_compensation(rules);
    by_area.counting = COUNTING_AREA;
    return by_area;
}

Rules rules_with_marking(const Rules *rules, bool marks_dead) {
    Rules changed = *rules;
    changed.agree_dead = marks_dead;
    return changed;
}

bool rules_check(const Rules *rules, Error *error) {
    int size = rules->size;
    if (size < MIN_SIZE || size > MAX_SIZE)
        return error_set(error, "the board size must be from %d to %d", MIN_SIZE, MAX_SIZE);
    if (rules->komi_halves < -2 * MAX_KOMI || rules->komi_halves > 2 * MAX_KOMI)
        return error_set(error, "komi must be from -%d to %d", MAX_KOMI, MAX_KOMI);
    if (rules->counting != COUNTING_AREA && rules->counting != COUNTING_ENCLOSED)
        return error_set(error, "the counting must be area or enclosed");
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
    return rules_count_stones(rules) ? rules->handicap : 0;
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
