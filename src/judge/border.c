#include "judge/border.h"

#include <math.h>

/* Ownership this far from 0, averaged over both sides moving first, leaves nothing to try. */
static const float FIRM = 0.7f;

Colour destiny(const Finish *finish, Point point) {
    const Status *status = finish->status;
    Colour stone = finish->game->board.stone[point];
    if (stone != EMPTY)
        return status->dead[point] ? opponent(stone) : stone;
    if (fabsf(status->ownership[point]) < FIRM)
        return EMPTY;
    return status->ownership[point] > 0 ? BLACK : WHITE;
}

bool touches_seki(const Finish *finish, Point point) {
    Neighbours around = neighbours_of(finish->game->board.size, point);
    bool touches = false;
    for (int i = 0; i < around.count; i++)
        touches |= finish->status->seki[around.at[i]];
    return touches;
}

static bool touches(const Finish *finish, Point point, Colour colour) {
    Neighbours around = neighbours_of(finish->game->board.size, point);
    for (int i = 0; i < around.count; i++)
        if (destiny(finish, around.at[i]) == colour)
            return true;
    return false;
}

/* Whether the space around `point` is too narrow to become anyone's territory. */
static bool is_dame(const Finish *finish, Point point) {
    const Board *board = &finish->game->board;
    bool seen[MAX_POINTS] = {0};
    Point space[MAX_POINTS];
    unsigned borders = 0;
    int length = flood_region(board->size, board->stone, point, seen, space, &borders);
    for (int i = 0; i < length; i++) {
        for (Colour colour = BLACK; colour <= WHITE; colour++) {
            Neighbours chains = board_chains_beside(board, space[i], colour);
            if (chains.count == 0 || finish->status->dead[chains.at[0]])
                return false;
        }
    }
    return true;
}

static bool is_neutral(const Finish *finish, Point point) {
    return finish->game->board.stone[point] == EMPTY && finish->owner[point] == EMPTY &&
           !touches_seki(finish, point);
}

/* Whether a chain beside `point` will be in atari once the neutral points are filled, so that its
 * owner must still add a stone inside its territory. */
static bool forces_defence(const Finish *finish, Point point, Colour attacker) {
    const Board *board = &finish->game->board;
    Board filled = *board;
    for (int other = 0; other < board_points(board); other++)
        if (is_neutral(finish, (Point)other) && board_captures_at(&filled, attacker, other) == 0 &&
            !board_is_suicide(&filled, attacker, other))
            board_play(&filled, attacker, other);
    Neighbours chains = board_chains_beside(board, point, opponent(attacker));
    for (int i = 0; i < chains.count; i++) {
        Point liberties[MAX_POINTS];
        if (chain_list_liberties(&filled, chains.at[i], liberties) == 1 &&
            finish->owner[liberties[0]] == opponent(attacker))
            return true;
    }
    return false;
}

/* Where stones do not count, a neutral point is worth nothing in itself. */
static bool is_worthless(const Finish *finish, Point point) {
    const Game *game = finish->game;
    if (rules_count_stones(&game->rules) || !is_dame(finish, point))
        return false;
    bool defence_costs = rules_count_prisoners(&game->rules) && !game_restores_territory(game);
    return !defence_costs || touches_seki(finish, point) ||
           !(forces_defence(finish, point, BLACK) || forces_defence(finish, point, WHITE));
}

bool is_open(const Finish *finish, Point point) {
    const Board *board = &finish->game->board;
    if (board->stone[point] != EMPTY || finish->status->seki[point])
        return false;
    Colour encloser = finish->owner[point];
    if (encloser != EMPTY &&
        (touches_seki(finish, point) || board_is_self_atari(board, opponent(encloser), point)))
        return false;
    if (is_worthless(finish, point))
        return false;
    Colour owner = destiny(finish, point);
    if (owner != EMPTY)
        return touches(finish, point, opponent(owner));
    return !board_is_self_atari(board, BLACK, point) || !board_is_self_atari(board, WHITE, point);
}
