#include "rules/count.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int flood_region(int size, const uint8_t *stones, Point start, bool *seen, Point *region,
                 unsigned *borders) {
    int length = 0;
    region[length++] = start;
    seen[start] = true;
    *borders = 0;
    for (int done = 0; done < length; done++) {
        Neighbours around = neighbours_of(size, region[done]);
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

static void count_enclosed(int size, const uint8_t *stones, Count *count) {
    bool seen[MAX_POINTS] = {0};
    for (int start = 0; start < size * size; start++) {
        if (stones[start] != EMPTY || seen[start])
            continue;
        Point region[MAX_POINTS];
        unsigned borders;
        int length = flood_region(size, stones, start, seen, region, &borders);
        if (borders != 1u << BLACK && borders != 1u << WHITE)
            continue;
        Colour owner = borders == 1u << BLACK ? BLACK : WHITE;
        count->enclosed[owner] += length;
        for (int i = 0; i < length; i++)
            count->owner[region[i]] = owner;
    }
}

static CountPart part_of_both(const char *name, int black, int white) {
    return (CountPart){name, {[BLACK] = 2 * black, [WHITE] = 2 * white}};
}

int count_parts(const Count *count, const Rules *rules, CountPart *parts) {
    const int *enclosed = count->enclosed, *restored = count->restored;
    int length = 0;
    parts[length++] = part_of_both("enclosed", enclosed[BLACK] - restored[BLACK],
                                   enclosed[WHITE] - restored[WHITE]);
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
        if (board->stone[point] == EMPTY || (dead && dead[point]))
            continue;
        stones[point] = count->owner[point] = board->stone[point];
        count->stones[stones[point]]++;
    }
    count_enclosed(board->size, stones, count);

    count->compensation = rules_compensation(rules);
    CountPart parts[MAX_COUNT_PARTS];
    for (int i = count_parts(count, rules, parts); i-- > 0;)
        for (Colour colour = BLACK; colour <= WHITE; colour++)
            count->total_halves[colour] += parts[i].halves[colour];
}

static bool is_inside_its_area(const Count *count, int size, Point point) {
    Neighbours around = neighbours_of(size, point);
    for (int i = 0; i < around.count; i++)
        if (count->owner[around.at[i]] != count->owner[point])
            return false;
    return true;
}

void count_restore_territory(Count *count, int size, const uint8_t *disputed) {
    int territory[COLOURS] = {0};
    for (int point = 0; point < size * size; point++)
        if (disputed[point] != count->owner[point] && is_inside_its_area(count, size, point))
            territory[count->owner[point]]++;
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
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
