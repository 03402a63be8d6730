#include "rules/position.h"

#include <assert.h>

#include "base/random.h"
#include "rules/options.h"

static int stone_surplus(const uint8_t *stones, int points) {
    int surplus = 0;
    for (int point = 0; point < points; point++)
        surplus += colour_sign(stones[point]);
    return surplus;
}

void position_forget_recent(Position *position) {
    for (int back = 0; back < RECENT_MOVES; back++)
        position->recent[back] = NO_POINT;
}

void position_from_board(Position *position, const Board *board, const Rules *rules,
                         Colour to_move) {
    *position = (Position){
        .board = *board,
        .rules = *rules,
        .komi = rules_white_bonus(rules),
        .stones_cost = rules_count_prisoners(rules),
        .to_move = to_move,
        .hashes = {board->hash},
    };
    position_forget_recent(position);
    for (int point = 0; point < board_points(board); point++)
        position->ever_taken[point] = board->stone[point] != EMPTY;
    if (position->stones_cost)
        position->komi += (float)stone_surplus(board->stone, board_points(board));
}

void position_without_history(Position *position, const Game *game, Colour to_move) {
    position_from_board(position, &game->board, &game->rules, to_move);
    if (!rules_count_prisoners(&game->rules))
        return;
    position->stones_cost = !game_restores_territory(game);
    const uint8_t *paid_for = position->stones_cost ? game->board.stone : game->disputed;
    int owed = stone_surplus(paid_for, board_points(&game->board)) + game_prisoners(game, WHITE) -
               game_prisoners(game, BLACK);
    position->komi = rules_white_bonus(&game->rules) + (float)owed;
}

static Point recent_move_by(const Game *game, int back, Colour colour) {
    int index = game->move_count - 1 - back;
    return index >= 0 && game->moves[index].colour == colour ? game->moves[index].point : NO_POINT;
}

void position_init(Position *position, const Game *game, Colour to_move) {
    position_without_history(position, game, to_move);
    position->marks_dead = game_marks_dead(game);
    position->game = game;
    for (int point = 0; point < board_points(&game->board); point++)
        position->ever_taken[point] = game->start.stone[point] != EMPTY;
    for (int i = 0; i < game->move_count; i++)
        if (game->moves[i].point != PASS)
            position->ever_taken[game->moves[i].point] = true;

    Point last = recent_move_by(game, 0, opponent(to_move));
    if (last == NO_POINT || (last == PASS && game_passes(game) == 0)) /* play has resumed since */
        return;
    position->recent[0] = last == PASS && position->marks_dead ? NO_POINT : last;
    for (int back = 1; back < RECENT_MOVES; back++)
        position->recent[back] = recent_move_by(game, back, back % 2 ? to_move : opponent(to_move));
    position->passes = position->recent[0] == PASS;
}

void position_play(Position *position, Point point) {
    assert(position->depth < MAX_DEPTH);
    if (point == PASS && position->marks_dead)
        point = NO_POINT;
    if (point >= 0) {
        board_play(&position->board, position->to_move, point);
        position->ever_taken[point] = true;
        if (position->stones_cost)
            position->komi += (float)colour_sign(position->to_move);
    }
    position->passes = point == PASS ? position->passes + 1 : 0;
    position->hashes[++position->depth] = position->board.hash;
    position->to_move = opponent(position->to_move);
    for (int back = RECENT_MOVES - 1; back > 0; back--)
        position->recent[back] = position->recent[back - 1];
    position->recent[0] = point;
}

static bool has_room(const Position *position, Point point) {
    return position->board.stone[point] == EMPTY &&
           !board_is_suicide(&position->board, position->to_move, point);
}

static bool has_occurred(const Position *position, uint64_t hash) {
    const Game *game = position->game;
    bool found = false;
    for (int i = 0; i < position->depth; i++)
        found |= position->hashes[i] == hash;
    for (int i = 0, count = game ? game->move_count : 0; i < count; i++)
        found |= game->hashes[i] == hash;
    return found;
}

static bool has_occurred_for_opponent(const Position *position, uint64_t hash) {
    const Game *game = position->game;
    for (int i = position->depth - 1; i >= 0; i -= 2)
        if (position->hashes[i] == hash)
            return true;
    for (int i = 0; game && i <= game->move_count; i++)
        if (game->hashes[i] == hash && game_to_move_after(game, i) != position->to_move)
            return true;
    return false;
}

static bool is_board_before(const Position *position, uint64_t hash) {
    const Game *game = position->game;
    if (position->depth > 0)
        return position->hashes[position->depth - 1] == hash;
    return game && game->move_count > 0 && game->hashes[game->move_count - 1] == hash;
}

bool position_repeats(const Position *position, Point point) {
    if (!position->ever_taken[point] || !has_room(position, point))
        return false;
    uint64_t hash = board_hash_after(&position->board, position->to_move, point);
    if (position->rules.ko == KO_POSITIONAL)
        return has_occurred(position, hash);
    return is_board_before(position, hash) ||
           (position->rules.ko == KO_SITUATIONAL && has_occurred_for_opponent(position, hash));
}

bool position_is_legal(const Position *position, Point point) {
    return has_room(position, point) && !position_repeats(position, point);
}

static uint64_t extend(uint64_t hash, int value) {
    return scramble(hash + (uint64_t)value + 1);
}

uint64_t position_hash(const Position *position) {
    uint64_t hash = extend(position->board.hash, position->board.size);
    hash = extend(hash, (int)(2 * position->komi));
    hash = extend(hash, 2 * (int)position->to_move + position->passes);
    hash = extend(hash, (int)rules_variant(&position->rules));
    for (int point = 0; point < board_points(&position->board); point++)
        if (position_repeats(position, (Point)point))
            hash = extend(hash, point);
    return hash;
}

float position_margin(const Position *position) {
    Rules rules = position->rules;
    if (rules_count_prisoners(&rules))
        rules = (Rules){.size = rules.size, .komi_halves = (int)(2 * position->komi)};
    Count count;
    count_board(&position->board, &rules, NULL, &count);
    return (float)(colour_sign(position->to_move) * count_margin_halves(&count)) / 2;
}

bool position_wins_by_capture(const Position *position) {
    if (!position->rules.first_capture)
        return false;
    const Board *board = &position->board;
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] == opponent(position->to_move) &&
            chain_liberties(board, (Point)point) == 1)
            return true;
    return false;
}
