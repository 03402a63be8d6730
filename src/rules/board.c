#include "rules/board.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"

static uint64_t stone_hash(Colour colour, Point point) {
    return scramble(((uint64_t)point * COLOURS + colour) * 0x9E3779B97F4A7C15u);
}

void board_init(Board *board, int size) {
    assert(size >= MIN_SIZE && size <= MAX_SIZE);
    memset(board, 0, sizeof *board);
    board->size = size;
    board->columns = board->rows = (int16_t)size;
}

int chain_list_stones(const Board *board, Point stone, Point *points) {
    int count = 0;
    Point at = stone;
    do {
        points[count++] = at;
        at = board->next[at];
    } while (at != stone);
    return count;
}

int chain_list_liberties(const Board *board, Point stone, Point *points) {
    bool listed[MAX_POINTS] = {0};
    int count = 0;
    Point at = stone;
    do {
        Neighbours around = board_neighbours(board, at);
        for (int i = 0; i < around.count; i++) {
            Point point = around.at[i];
            if (board->stone[point] == EMPTY && !listed[point]) {
                listed[point] = true;
                points[count++] = point;
            }
        }
        at = board->next[at];
    } while (at != stone);
    return count;
}

Neighbours board_chains_beside(const Board *board, Point point, Colour colour) {
    Neighbours around = board_neighbours(board, point), chains = {0};
    for (int i = 0; i < around.count; i++) {
        Point head = board->head[around.at[i]];
        bool is_new = board->stone[around.at[i]] == colour;
        for (int j = 0; j < chains.count; j++)
            is_new = is_new && chains.at[j] != head;
        if (is_new)
            chains.at[chains.count++] = head;
    }
    return chains;
}

/* Renames the shorter chain, and splices the two rings. */
static void merge_chains(Board *board, Point a, Point b) {
    Point kept = board->length[a] >= board->length[b] ? a : b, joined = kept == a ? b : a;
    for (Point at = joined; board->head[at] != kept; at = board->next[at])
        board->head[at] = kept;
    Point after_kept = board->next[kept];
    board->next[kept] = board->next[joined];
    board->next[joined] = after_kept;
    board->length[kept] += board->length[joined];
}

static void change_liberties_beside(Board *board, Point point, Colour colour, int change) {
    Neighbours chains = board_chains_beside(board, point, colour);
    for (int i = 0; i < chains.count; i++)
        board->liberties[chains.at[i]] += change;
}

/* Leaves the liberties to be counted. */
static void link_stone(Board *board, Colour colour, Point point) {
    Neighbours friends = board_chains_beside(board, point, colour);
    board->stone[point] = colour;
    board->hash ^= stone_hash(colour, point);
    board->head[point] = board->next[point] = point;
    board->length[point] = 1;
    for (int i = 0; i < friends.count; i++)
        merge_chains(board, friends.at[i], board->head[point]);
}

static void add_stone(Board *board, Colour colour, Point point) {
    link_stone(board, colour, point);
    Point liberties[MAX_POINTS];
    board->liberties[board->head[point]] = chain_list_liberties(board, point, liberties);
    change_liberties_beside(board, point, opponent(colour), -1);
}

static int remove_chain(Board *board, Point stone) {
    Colour colour = board->stone[stone];
    Point stones[MAX_POINTS];
    int count = chain_list_stones(board, stone, stones);
    for (int i = 0; i < count; i++) {
        board->stone[stones[i]] = EMPTY;
        board->hash ^= stone_hash(colour, stones[i]);
        change_liberties_beside(board, stones[i], opponent(colour), +1);
    }
    return count;
}

static void arrange(Board *board, int size, int columns, int rows, const uint8_t *stones) {
    Board arranged; /* apart, as `stones` may be the board's own */
    board_init(&arranged, size);
    arranged.columns = (int16_t)columns;
    arranged.rows = (int16_t)rows;
    for (int point = 0; point < size * size; point++)
        if (stones[point] != EMPTY && board_has_point(&arranged, point))
            link_stone(&arranged, stones[point], point);
    for (int point = 0; point < size * size; point++) {
        if (stones[point] != EMPTY || !board_has_point(&arranged, point))
            continue;
        change_liberties_beside(&arranged, point, BLACK, +1);
        change_liberties_beside(&arranged, point, WHITE, +1);
    }
    *board = arranged;
}

void board_arrange(Board *board, int size, const uint8_t *stones) {
    arrange(board, size, size, size, stones);
}

void board_crop(Board *board, int columns, int rows) {
    if (columns != board->columns || rows != board->rows)
        arrange(board, board->size, columns, rows, board->stone);
}

/* The chains that a stone on `point` would capture. */
static Neighbours victims_of(const Board *board, Colour colour, Point point) {
    Neighbours enemies = board_chains_beside(board, point, opponent(colour)), victims = {0};
    for (int i = 0; i < enemies.count; i++)
        if (board->liberties[enemies.at[i]] == 1)
            victims.at[victims.count++] = enemies.at[i];
    return victims;
}

bool board_is_suicide(const Board *board, Colour colour, Point point) {
    Neighbours around = board_neighbours(board, point);
    for (int i = 0; i < around.count; i++) {
        Colour beside = board->stone[around.at[i]];
        if (beside == EMPTY)
            return false;
        bool last_liberty = chain_liberties(board, around.at[i]) == 1;
        if (beside == colour ? !last_liberty : last_liberty)
            return false;
    }
    return true;
}

int board_captures_at(const Board *board, Colour colour, Point point) {
    Neighbours victims = victims_of(board, colour, point);
    int count = 0;
    for (int i = 0; i < victims.count; i++)
        count += board->length[victims.at[i]];
    return count;
}

uint64_t board_hash_after(const Board *board, Colour colour, Point point) {
    uint64_t hash = board->hash ^ stone_hash(colour, point);
    Neighbours victims = victims_of(board, colour, point);
    for (int i = 0; i < victims.count; i++) {
        Point at = victims.at[i];
        do {
            hash ^= stone_hash(opponent(colour), at);
            at = board->next[at];
        } while (at != victims.at[i]);
    }
    return hash;
}

uint64_t board_hash_after_suicide(const Board *board, Colour colour, Point point) {
    Board after = *board;
    board_play(&after, colour, point);
    return after.hash;
}

int board_play(Board *board, Colour colour, Point point) {
    assert(point >= 0 && point < board_points(board) && board->stone[point] == EMPTY);
    Neighbours victims = victims_of(board, colour, point);
    add_stone(board, colour, point);
    int captured = 0;
    for (int i = 0; i < victims.count; i++)
        captured += remove_chain(board, victims.at[i]);
    return chain_liberties(board, point) > 0 ? captured : -remove_chain(board, point);
}

int board_liberties_after(const Board *board, Colour colour, Point point) {
    Board after = *board;
    return board_play(&after, colour, point) < 0 ? 0 : chain_liberties(&after, point);
}

/* A capture with one liberty left is a ko or a fight, not a gift. */
bool board_is_self_atari(const Board *board, Colour colour, Point point) {
    return board_captures_at(board, colour, point) == 0 &&
           board_liberties_after(board, colour, point) <= 1;
}

bool board_is_consistent(const Board *board) {
    Board fresh;
    arrange(&fresh, board->size, board->columns, board->rows, board->stone);
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY)
            continue;
        Point stones[MAX_POINTS];
        if (chain_liberties(board, point) != chain_liberties(&fresh, point) ||
            chain_length(board, point) != chain_length(&fresh, point) ||
            chain_length(board, point) != chain_list_stones(board, point, stones) ||
            fresh.head[board->head[point]] != fresh.head[point])
            return false;
    }
    return board->hash == fresh.hash;
}

bool board_is_symmetric(const Board *board, int symmetry) {
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] != board->stone[point_transform(board->size, point, symmetry)])
            return false;
    return true;
}
