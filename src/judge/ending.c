#include "judge/ending.h"

#include <math.h>
#include <string.h>

/* Ownership this far from 0, averaged over both sides moving first, leaves nothing to try. */
static const float FIRM = 0.7f;

/* Whose a point will be, or EMPTY if that is still to be decided. */
static Colour destiny(const Board *board, const Status *status, Point point) {
    Colour stone = board->stone[point];
    if (stone != EMPTY)
        return status->dead[point] ? opponent(stone) : stone;
    if (fabsf(status->ownership[point]) < FIRM)
        return EMPTY;
    return status->ownership[point] > 0 ? BLACK : WHITE;
}

static bool touches_seki(const Board *board, const Status *status, Point point) {
    Neighbours around = neighbours_of(board->size, point);
    bool touches = false;
    for (int i = 0; i < around.count; i++)
        touches |= status->seki[around.at[i]];
    return touches;
}

static bool can_stand(const Board *board, Colour colour, Point point) {
    return !board_is_self_atari(board, colour, point);
}

/* An undecided point, or one at which a territory still leaks. `finished` counts the board
 * without its dead stones. */
static bool is_open(const Board *board, const Status *status, const Count *finished, Point point) {
    if (board->stone[point] != EMPTY || status->seki[point])
        return false;
    bool enclosed = finished->owner[point] != EMPTY;
    if (enclosed && (touches_seki(board, status, point) ||
                     !can_stand(board, opponent(finished->owner[point]), point)))
        return false;
    Colour owner = destiny(board, status, point);
    if (owner == EMPTY)
        return can_stand(board, BLACK, point) || can_stand(board, WHITE, point);
    Neighbours around = neighbours_of(board->size, point);
    for (int i = 0; i < around.count; i++)
        if (destiny(board, status, around.at[i]) == opponent(owner))
            return true;
    return false;
}

/* The count if the game were played out: the open points go to whoever they lean to. */
static float finished_margin(const Game *game, const Ending *ending, const Count *finished) {
    float margin = (float)count_margin_halves(finished) / 2;
    if (ending->settled)
        return margin;
    const Board *board = &game->board;
    for (int point = 0; point < board_points(board); point++) {
        bool would_be_stone = ending->open[point] && game->rules.counting == COUNTING_ENCLOSED;
        if (finished->owner[point] != EMPTY || ending->status.seki[point] || would_be_stone)
            continue;
        margin += ending->open[point] ? ending->status.ownership[point]
                                      : (float)colour_sign(destiny(board, &ending->status, point));
    }
    return margin;
}

static Colour leader(float margin) {
    if (fabsf(margin) < 0.25f)
        return EMPTY;
    return margin > 0 ? BLACK : WHITE;
}

static void price_pass(const Game *game, Colour passer, const Count *finished, Ending *ending) {
    bool dead_stay = !game_marks_dead(game);
    Count now;
    count_board(&game->board, &game->rules, dead_stay ? NULL : ending->status.dead, &now);
    ending->winner_now = count_winner(&now);
    float margin = finished_margin(game, ending, finished);
    ending->winner_if_finished = leader(margin);
    ending->pass_is_safe = !dead_stay || ending->dead_count[opponent(passer)] == 0;
    for (int point = 0; point < board_points(&game->board); point++)
        if (ending->open[point] && can_stand(&game->board, passer, point))
            ending->pass_is_safe = false;
    if (ending->pass_is_safe)
        return;

    /* What the opponent leaves undone must not hide what the passer does. */
    bool removed[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(&game->board); point++)
        removed[point] =
            ending->status.dead[point] && (!dead_stay || game->board.stone[point] == passer);
    count_board(&game->board, &game->rules, removed, &now);
    float loss = (float)colour_sign(passer) * (margin - (float)count_margin_halves(&now) / 2);
    ending->cost = (int)fmaxf(roundf(loss), ending->open_count > 0 ? 1 : 0);
    ending->costs_game = ending->winner_if_finished == passer && ending->winner_now != passer;
}

bool ending_may_be_near(const Game *game) {
    int points = board_points(&game->board), stones = 0;
    for (int point = 0; point < points; point++)
        stones += game->board.stone[point] != EMPTY;
    return game_passes(game) > 0 || 5 * stones >= points;
}

void ending_read(Evaluator *evaluator, const Game *game, Colour passer, Ending *ending) {
    const Board *board = &game->board;
    memset(ending, 0, sizeof *ending);
    status_read(evaluator, game, &ending->status);
    Count finished;
    count_board(board, &game->rules, ending->status.dead, &finished);
    for (int point = 0; point < board_points(board); point++) {
        ending->open[point] = is_open(board, &ending->status, &finished, point);
        ending->open_count += ending->open[point];
        ending->dead_count[board->stone[point]] += ending->status.dead[point];
    }
    ending->settled = ending->open_count == 0;
    price_pass(game, passer, &finished, ending);
}
