#include "search/position.h"

#include <assert.h>

/* The network knows area counting alone, so the search plays by that whatever the game's is. */
static Rules as_area(const Rules *rules) {
    Rules area = *rules;
    area.counting = COUNTING_AREA;
    area.handicap = rules_compensation(rules);
    return area;
}

void position_init(Position *position, const Game *game, Colour to_move) {
    Situation situation = situation_in_game(game, to_move);
    if (situation.last_move == PASS && game_marks_dead(game))
        situation.last_move = NO_POINT;
    *position = (Position){.game = game,
                           .board = game->board,
                           .situation = situation,
                           .passes = situation.last_move == PASS};
    for (int point = 0; point < board_points(&game->board); point++)
        position->ever_taken[point] = game->start.stone[point] != EMPTY;
    for (int i = 0; i < game->move_count; i++)
        if (game->moves[i].point != PASS)
            position->ever_taken[game->moves[i].point] = true;
}

void position_play(Position *position, Point point) {
    assert(position->depth < MAX_DEPTH);
    Situation *situation = &position->situation;
    if (point == PASS && game_marks_dead(position->game))
        point = NO_POINT;
    if (point >= 0) {
        board_play(&position->board, situation->to_move, point);
        position->ever_taken[point] = true;
    }
    position->passes = point == PASS ? position->passes + 1 : 0;
    position->hashes[position->depth++] = position->board.hash;
    situation->to_move = opponent(situation->to_move);
    situation->move_before = situation->last_move;
    situation->last_move = point;
}

static bool repeats(const Position *position, Point point) {
    if (!position->ever_taken[point])
        return false;
    uint64_t hash = board_hash_after(&position->board, position->situation.to_move, point);
    bool found = false;
    for (int i = 0; i < position->depth; i++)
        found |= position->hashes[i] == hash;
    for (int i = 0; i <= position->game->move_count; i++)
        found |= position->game->hashes[i] == hash;
    return found;
}

void position_describe(const Position *position, NetInput *input, bool *legal) {
    const Board *board = &position->board;
    net_input_from_board(input, board, &position->situation);
    for (int point = 0; point < board_points(board); point++) {
        legal[point] = board->stone[point] == EMPTY &&
                       !board_is_suicide(board, position->situation.to_move, point);
        if (legal[point] && repeats(position, point)) {
            legal[point] = false;
            input->planes[point] |= 1 << PLANE_FORBIDDEN;
        }
    }
}

float position_margin(const Position *position) {
    Rules rules = as_area(&position->game->rules);
    Count count;
    count_board(&position->board, &rules, NULL, &count);
    return colour_sign(position->situation.to_move) * count_margin_halves(&count) / 2.0f;
}

bool position_wins_by_capture(const Position *position) {
    if (!position->game->rules.first_capture)
        return false;
    const Board *board = &position->board;
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] == opponent(position->situation.to_move) &&
            chain_liberties(board, point) == 1)
            return true;
    return false;
}
