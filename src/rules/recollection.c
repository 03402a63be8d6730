#include "rules/recollection.h"

#include <string.h>

#include "rules/count.h"

/* Of the board `back` moves ago; the position must know that move. */
static uint64_t hash_before(const Position *position, int back) {
    if (back <= position->depth)
        return position->hashes[position->depth - back];
    return position->game->hashes[position->game->move_count - (back - position->depth)];
}

static Point known_move(const Position *position, int back) {
    return back < RECENT_MOVES ? position->recent[back] : NO_POINT;
}

static Point ko_at(const Position *position, const Board *board, int back) {
    Point move = known_move(position, back);
    if (move < 0 || board->stone[move] == EMPTY || chain_length(board, move) != 1 ||
        chain_liberties(board, move) != 1)
        return NO_POINT;
    Point liberty;
    chain_list_liberties(board, move, &liberty);
    uint64_t retaken = board_hash_after(board, opponent(board->stone[move]), liberty);
    return retaken == hash_before(position, back + 1) ? liberty : NO_POINT;
}

Recollection position_recall(const Position *position) {
    return (Recollection){position->board, ko_at(position, &position->board, 0)};
}

/* Fills the empty regions at those of `starts` whose bit is set in `chosen`. */
static void refill(const Board *board, Neighbours starts, int chosen, Colour colour,
                   uint8_t *stones) {
    bool seen[MAX_POINTS] = {0};
    for (int i = 0; i < starts.count; i++) {
        if (!(chosen >> i & 1) || board->stone[starts.at[i]] != EMPTY || seen[starts.at[i]])
            continue;
        Point region[MAX_POINTS];
        unsigned borders;
        int length = flood_region(board->size, board->stone, starts.at[i], seen, region, &borders);
        while (length > 0)
            stones[region[--length]] = colour;
    }
}

static void take_back(Board *board, Colour mover, Point move, uint64_t hash) {
    bool was_suicide = board->stone[move] == EMPTY;
    Neighbours starts = board_neighbours(board, move);
    uint8_t stones[MAX_POINTS];
    for (int chosen = 0; chosen < 1 << starts.count; chosen++) {
        memcpy(stones, board->stone, sizeof stones);
        refill(board, starts, chosen, was_suicide ? mover : opponent(mover), stones);
        stones[move] = EMPTY;
        Board before;
        board_arrange(&before, board->size, stones);
        if (before.hash == hash) {
            *board = before;
            return;
        }
    }
}

bool position_recall_earlier(const Position *position, Recollection *recollection) {
    int back = recollection->back;
    Point move = known_move(position, back);
    if (move == NO_POINT)
        return false;
    Colour mover = back % 2 ? position->to_move : opponent(position->to_move);
    if (move != PASS)
        take_back(&recollection->board, mover, move, hash_before(position, back + 1));
    recollection->ko = ko_at(position, &recollection->board, back + 1);
    recollection->back++;
    return true;
}
