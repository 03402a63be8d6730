#include "study/arena.h"

#include <string.h>

#include "tactics/safe.h"

/* A chain with fewer liberties outside the arena takes part in the fight. */
enum { WALL_LIBERTIES = 2 };

static bool touches(int size, const bool *set, Point point) {
    Neighbours around = neighbours_of(size, point);
    for (int i = 0; i < around.count; i++)
        if (set[around.at[i]])
            return true;
    return false;
}

static void set_chain(const Board *board, Point stone, bool *set, bool value) {
    Point stones[MAX_POINTS];
    for (int i = chain_list_stones(board, stone, stones); i-- > 0;)
        set[stones[i]] = value;
}

static void take_in_chains(const Board *board, const bool *stops, bool *reached) {
    for (bool grew = true; grew;) {
        grew = false;
        for (int point = 0; point < board_points(board); point++)
            if (board->stone[point] != EMPTY && !stops[point] && !reached[point] &&
                touches(board->size, reached, point)) {
                set_chain(board, point, reached, true);
                grew = true;
            }
    }
}

void points_in_reach(const Board *board, Point target, const bool *stops, int reach,
                     bool *reached) {
    memset(reached, 0, MAX_POINTS * sizeof *reached);
    set_chain(board, target, reached, true);
    for (int step = 0; step < reach; step++) {
        take_in_chains(board, stops, reached);
        bool inner[MAX_POINTS];
        memcpy(inner, reached, sizeof inner);
        for (int point = 0; point < board_points(board); point++)
            reached[point] |=
                board->stone[point] == EMPTY && !stops[point] && touches(board->size, inner, point);
    }
}

static int liberties_outside(const Board *board, Point stone, const bool *in_play) {
    Point liberties[MAX_POINTS];
    int outside = 0;
    for (int i = chain_list_liberties(board, stone, liberties); i-- > 0;)
        outside += !in_play[liberties[i]];
    return outside;
}

/* Lets one chain that is too short of liberties for a wall join the fight. */
static bool drop_weak_wall(const Board *board, const uint8_t *safe, const bool *in_play,
                           bool *stops) {
    for (int point = 0; point < board_points(board); point++)
        if (stops[point] && board->stone[point] != EMPTY && safe[point] != board->stone[point] &&
            touches(board->size, in_play, point) &&
            liberties_outside(board, point, in_play) < WALL_LIBERTIES) {
            set_chain(board, point, stops, false);
            return true;
        }
    return false;
}

static void describe_point(const Board *board, Point target, const uint8_t *safe, const bool *stops,
                           Point point, Arena *arena) {
    Colour owner = board->stone[target], attacker = opponent(owner), stone = board->stone[point];
    if (arena->in_play[point]) {
        arena->empty += stone == EMPTY;
        arena->has_long_chain[stone] |= stone != EMPTY &&
                                        board->head[point] != board->head[target] &&
                                        chain_length(board, point) >= LONG_CHAIN;
        return;
    }
    bool is_stopping_stone = stops[point] && stone != EMPTY;
    arena->besieged.wall[point] = is_stopping_stone ? stone : attacker;
    arena->open.wall[point] = is_stopping_stone ? stone : owner;
    if (!touches(board->size, arena->in_play, point))
        return;
    arena->is_closed &= is_stopping_stone;
    if (is_stopping_stone && safe[point] != stone) {
        set_chain(board, point, arena->wall, true);
        arena->has_wall = true;
    }
}

void arena_around(const Board *board, Point target, const bool *strong, const bool *barred,
                  int reach, Arena *arena) {
    uint8_t safe[MAX_POINTS];
    safe_points(board, safe);
    bool stops[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        stops[point] = board->stone[point] == EMPTY
                           ? barred[point]
                           : strong[point] || safe[point] == board->stone[point];
    *arena = (Arena){.is_closed = true};
    do
        points_in_reach(board, target, stops, reach, arena->in_play);
    while (drop_weak_wall(board, safe, arena->in_play, stops));
    for (int point = 0; point < board_points(board); point++)
        describe_point(board, target, safe, stops, point, arena);
}
