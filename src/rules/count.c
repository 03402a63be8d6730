#include "rules/count.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/seki.h"

static int flood_within(int size, int columns, int rows, const uint8_t *stones, Point start,
                        bool *seen, Point *region, unsigned *borders) {
    int length = 0;
    region[length++] = start;
    seen[start] = true;
    *borders = 0;
    for (int done = 0; done < length; done++) {
        Neighbours around = neighbours_within(size, columns, rows, region[done]);
        for (int i = 0; i < around.count; i++) {
            Point point = around.at[i];
            if (stones[point] != stones[start]) {
                *borders |= 1u << stones[point];
            } else if (!seen[point]) {
                seen[point] = true;
                region[length++] = point;
            }
        }
    }
    return length;
}

int flood_region(int size, const uint8_t *stones, Point start, bool *seen, Point *region,
                 unsigned *borders) {
    return flood_within(size, size, size, stones, start, seen, region, borders);
}

static void count_enclosed(const Board *board, const uint8_t *stones, Count *count) {
    bool seen[MAX_POINTS] = {0};
    for (int start = 0; start < board_points(board); start++) {
        if (stones[start] != EMPTY || seen[start] || !board_has_point(board, start))
            continue;
        Point region[MAX_POINTS];
        unsigned borders;
        int length = flood_within(board->size, board->columns, board->rows, stones, start, seen,
                                  region, &borders);
        if (borders != 1u << BLACK && borders != 1u << WHITE)
            continue;
        Colour owner = borders == 1u << BLACK ? BLACK : WHITE;
        count->enclosed[owner] += length;
        for (int i = 0; i < length; i++)
            count->owner[region[i]] = owner;
    }
}

static void discount_seki(const Board *board, const uint8_t *stones, Count *count) {
    mark_seki(board, stones, count->owner, count->seki);
    for (int point = 0; point < board_points(board); point++) {
        if (count->seki[point] && stones[point] == EMPTY) {
            count->enclosed[count->owner[point]]--;
            count->owner[point] = EMPTY;
        }
    }
}

static CountPart part_of_both(const char *name, int black, int white) {
    return (CountPart){name, {[BLACK] = 2 * black, [WHITE] = 2 * white}};
}

int count_parts(const Count *count, const Rules *rules, CountPart *parts) {
    const int *enclosed = count->enclosed, *restored = count->restored;
    int length = 0;
    parts[length++] =
        part_of_both(rules_count_prisoners(rules) ? "territory" : "enclosed",
                     enclosed[BLACK] - restored[BLACK], enclosed[WHITE] - restored[WHITE]);
    if (rules_count_prisoners(rules))
        parts[length++] =
            part_of_both("prisoners", count->prisoners[BLACK], count->prisoners[WHITE]);
    if (restored[BLACK] != 0 || restored[WHITE] != 0)
        parts[length++] = part_of_both("restored", restored[BLACK], restored[WHITE]);
    if (rules_count_stones(rules))
        parts[length++] = part_of_both("stones", count->stones[BLACK], count->stones[WHITE]);
    if (!rules_is_capture_go(rules) || rules->komi_halves != 0) /* 1.0.0's Capture Go had one */
        parts[length++] = (CountPart){"komi", {[WHITE] = rules->komi_halves}, true};
    if (count->compensation > 0)
        parts[length++] = (CountPart){"handicap", {[WHITE] = 2 * count->compensation}, true};
    return length;
}

void count_board(const Board *board, const Rules *rules, const bool *dead, Count *count) {
    memset(count, 0, sizeof *count);
    uint8_t stones[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY)
            continue;
        if (dead && dead[point]) {
            count->prisoners[opponent(board->stone[point])] += rules_count_prisoners(rules);
            continue;
        }
        stones[point] = count->owner[point] = board->stone[point];
        count->stones[stones[point]]++;
    }
    count_enclosed(board, stones, count);
    if (rules_count_prisoners(rules))
        discount_seki(board, stones, count);

    count->compensation = rules_compensation(rules);
    CountPart parts[MAX_COUNT_PARTS];
    for (int i = count_parts(count, rules, parts); i-- > 0;)
        for (Colour colour = BLACK; colour <= WHITE; colour++)
            count->total_halves[colour] += parts[i].halves[colour];
}

void count_add_prisoners(Count *count, const Rules *rules, Colour colour, int prisoners) {
    if (!rules_count_prisoners(rules))
        return;
    count->prisoners[colour] += prisoners;
    count->total_halves[colour] += 2 * prisoners;
}

static bool is_inside_its_area(const Count *count, const Board *board, Point point) {
    Neighbours around = board_neighbours(board, point);
    for (int i = 0; i < around.count; i++)
        if (count->owner[around.at[i]] != count->owner[point])
            return false;
    return true;
}

void count_restore_territory(Count *count, const Board *board, const Rules *rules,
                             const uint8_t *disputed) {
    int territory[COLOURS] = {0}, lost[COLOURS] = {0};
    for (int point = 0; point < board_points(board); point++) {
        if (disputed[point] == count->owner[point])
            continue;
        lost[disputed[point]]++;
        if (!count->seki[point] && is_inside_its_area(count, board, point))
            territory[count->owner[point]]++;
    }
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        count_add_prisoners(count, rules, colour,
                            lost[opponent(colour)] - count->prisoners[colour]);
        count->restored[colour] = territory[colour] - count->enclosed[colour];
        count->enclosed[colour] = territory[colour];
        count->total_halves[colour] += 2 * count->restored[colour];
    }
}

Colour count_winner(const Count *count) {
    int margin = count_margin_halves(count);
    if (margin == 0)
        return EMPTY;
    return margin > 0 ? BLACK : WHITE;
}

MarginName margin_name(int margin_halves) {
    MarginName name = {"0"};
    if (margin_halves != 0)
        snprintf(name.text, sizeof name.text, "%c+%.13s", margin_halves > 0 ? 'B' : 'W',
                 halves_name(abs(margin_halves)).text);
    return name;
}
