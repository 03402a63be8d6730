#include "review/position.h"

#include <math.h>

/* In points: how far an estimate must be from a count to differ from it. */
static const float NOISE = 1;

void review_position_init(ReviewPosition *position, const Game *game, Colour to_move, bool agreed) {
    EndReason reason = game_outcome(game).reason;
    bool is_exact = reason == END_CAPTURE || (reason == END_COUNT && !agreed);
    position->ended = is_exact ? reason : END_NONE;
    position->dead_stay = !agreed && !game_marks_dead(game);
    position->to_move = to_move;
    position->game = *game;
    if (!rules_count_prisoners(&game->rules))
        position->game.rules = rules_by_area(&game->rules);
}

/* Black's lead as the board stands. */
static float count_by_area(const Game *game, Count *count) {
    game_count(game, count);
    return (float)count_margin_halves(count) / 2;
}

static void read_count(const Game *game, bool keeps_lead, ReviewStep *step) {
    Count count;
    float lead = count_by_area(game, &count);
    step->lead = keeps_lead ? step->lead : lead;
    for (int point = 0; point < board_points(&game->board); point++)
        step->ownership[point] = (int8_t)(100 * colour_sign(count.owner[point]));
}

static Line drawable_line(const Board *board, const Candidate *candidate) {
    Line line = {1, {candidate->point}};
    bool used[MAX_POINTS] = {0};
    for (int i = 0; i < candidate->line_length && i < REVIEW_LINE; i++) {
        Point point = candidate->line[i];
        if (point < 0 || used[point] || board->stone[point] != EMPTY)
            break;
        used[point] = true;
        line.at[i] = point;
        line.length = i + 1;
    }
    return line;
}

/* What the search does not know: a pass may leave dead stones to be counted, or end the game with
 * the opponent's work undone. */
static void allow_for_passing(const ReviewPosition *position, const Candidate *second,
                              ReviewStep *step) {
    Count count;
    float counted = count_by_area(&position->game, &count);
    float gain = (float)colour_sign(position->to_move) * (counted - step->lead);
    if (gain > NOISE && game_recent_point(&position->game, 0) == PASS) {
        step->lead = counted;
        step->best = (Line){1, {PASS}};
    } else if (gain < -NOISE && step->best.at[0] == PASS && second) {
        step->best = drawable_line(&position->game.board, second);
    }
}

/* An estimate of a wipe-out can overshoot. */
static float within_board(const Game *game, float lead) {
    Position position;
    position_without_history(&position, game, BLACK);
    float komi = position.komi;
    float all = (float)board_points(&game->board);
    return fminf(fmaxf(lead, -all - komi), all - komi);
}

static void read_search(const ReviewPosition *position, const Search *search, ReviewStep *step) {
    const Board *board = &position->game.board;
    float sign = (float)colour_sign(position->to_move), ownership[MAX_POINTS];
    Candidate best[2];
    int count = search_candidates(search, best, 2);
    /* Not the best move's own lead: the best of many noisy estimates is too hopeful. */
    step->lead = within_board(&position->game, sign * search_estimate(search).lead);
    step->best = drawable_line(board, &best[0]);
    search_ownership(search, ownership);
    for (int point = 0; point < board_points(board); point++)
        step->ownership[point] = (int8_t)lroundf(100 * sign * ownership[point]);
    if (position->dead_stay && !rules_is_capture_go(&position->game.rules))
        allow_for_passing(position, count > 1 ? &best[1] : NULL, step);
}

void review_position_read(const ReviewPosition *position, const Search *search, ReviewStep *step) {
    step->known = true;
    step->hash = position->game.board.hash;
    if (position->ended == END_NONE)
        read_search(position, search, step);
    else
        read_count(&position->game, position->ended == END_CAPTURE, step);
}
