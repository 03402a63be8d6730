/* Three questions, each asked only if those before leave the passer nothing to play: is a border
 * open, has a side room to invade, and can reading find a gain for a side that moves first. */
#include "judge/ending.h"

#include <math.h>
#include <string.h>

#include "judge/border.h"
#include "net/komi.h"

typedef struct {
    Evaluator *evaluator;
    Finish finish;
    Colour passer;
    bool ends_game; /* the opponent has just passed, and so has no move to fear */
    float stake;    /* of the move that reading found */
    bool attacks;   /* that move gains, and does not merely defend */
} Reading;

static bool mark_open_borders(const Reading *reading, Ending *ending) {
    bool any = false;
    for (int point = 0; point < board_points(&reading->finish.game->board); point++)
        any |= ending->open[point] = is_open(&reading->finish, (Point)point);
    return any;
}

static bool mark_rooms(const Reading *reading, Ending *ending) {
    bool unmarked[MAX_POINTS] = {0};
    int own = mark_room_to_invade(&reading->finish, reading->passer, ending->open);
    int other = mark_room_to_invade(&reading->finish, opponent(reading->passer),
                                    reading->ends_game ? unmarked : ending->open);
    return own + other > 0;
}

/* The network prices a gain better, and the solver finds the rest. */
static Gain find_gain(const Reading *reading, Colour attacker) {
    Gain gain = gain_by_network(reading->evaluator, &reading->finish, attacker);
    Gain solved = gain.points > 0 ? NO_GAIN : gain_by_solver(&reading->finish, attacker);
    return solved.move != NO_POINT ? solved : gain;
}

static bool mark_gain(Reading *reading, Ending *ending) {
    Gain gain = find_gain(reading, reading->passer);
    Point move = gain.move;
    reading->attacks = move != NO_POINT;
    Gain threat = gain.points > 0 ? NO_GAIN : find_gain(reading, opponent(reading->passer));
    if (threat.move != NO_POINT &&
        (move == NO_POINT || (threat.points > 0 && !reading->ends_game))) {
        gain = threat;
        move = reading->ends_game ? NO_POINT : threat.defence;
        reading->attacks = false;
    }
    if (move != NO_POINT) {
        ending->open[move] = ending->is_urgent = true;
        ending->move = move;
        reading->stake = gain.points;
    }
    return gain.move != NO_POINT;
}

bool ending_besieges(const Ending *ending, const Game *game, Colour colour, Point point) {
    Neighbours enemies = board_chains_beside(&game->board, point, opponent(colour));
    bool beside_dead = false;
    for (int i = 0; i < enemies.count; i++)
        beside_dead |= ending->status.dead[enemies.at[i]];
    return beside_dead && game->board.stone[point] == EMPTY && !game_marks_dead(game);
}

static bool has_open_point(const Reading *reading, const Ending *ending) {
    const Game *game = reading->finish.game;
    for (int point = 0; point < board_points(&game->board); point++)
        if (ending->open[point] &&
            !board_is_self_atari(&game->board, reading->passer, (Point)point))
            return true;
    return false;
}

/* The network's favourite among the useful points; failing those, among all. */
static Point likeliest_move(const Reading *reading, const Ending *ending) {
    const float preference = 1000;
    const Game *game = reading->finish.game;
    Position position;
    position_init(&position, game, reading->passer);
    Evaluation evaluation;
    evaluator_run_showing(reading->evaluator, &position,
                          komi_to_show(reading->evaluator, &position), 0, &evaluation);
    Point best = PASS;
    float most = -INFINITY;
    for (int i = 0; i < board_points(&game->board); i++) {
        Point point = (Point)i;
        if (!position_is_legal(&position, point))
            continue;
        bool is_useful =
            ending->open[point] || ending_besieges(ending, game, reading->passer, point);
        float appeal = evaluation.logits[point] + (is_useful ? preference : 0);
        if (appeal > most)
            best = point, most = appeal;
    }
    return best;
}

static float margin_without(const Game *game, const bool *removed) {
    Count count;
    game_count_without(game, removed, &count);
    return (float)count_margin_halves(&count) / 2;
}

/* The count if the game were played out: the open points go to whoever they lean to. */
static float finished_margin(const Reading *reading, const Ending *ending) {
    const Finish *finish = &reading->finish;
    float margin = margin_without(finish->game, ending->status.dead);
    if (ending->settled || ending->is_urgent)
        return margin;
    for (int point = 0; point < board_points(&finish->game->board); point++) {
        bool would_be_stone = ending->open[point] && !rules_count_stones(&finish->game->rules);
        if (finish->owner[point] != EMPTY || ending->status.seki[point] || would_be_stone)
            continue;
        margin += ending->open[point] ? ending->status.ownership[point]
                                      : (float)colour_sign(destiny(finish, (Point)point));
    }
    return margin + (float)colour_sign(reading->passer) * ending->status.turn_value / 2;
}

static Colour leader(float margin) {
    if (fabsf(margin) < 0.25f)
        return EMPTY;
    return margin > 0 ? BLACK : WHITE;
}

/* The opponent may pass too, and have the board counted as it stands; or play on, a move ahead. */
static void price_pass(const Reading *reading, Ending *ending) {
    const Game *game = reading->finish.game;
    const Status *status = &ending->status;
    bool dead_stay = !game_marks_dead(game);
    float sign = (float)colour_sign(reading->passer), margin = finished_margin(reading, ending);
    float played = margin + (reading->attacks ? sign * reading->stake : 0);
    ending->winner_now = leader(margin_without(game, dead_stay ? NULL : status->dead));
    ending->winner_if_finished = leader(played);
    if (ending->pass_is_safe)
        return;

    /* What the opponent leaves undone must not hide what the passer does. */
    bool removed[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(&game->board); point++)
        removed[point] =
            status->dead[point] && (!dead_stay || game->board.stone[point] == reading->passer);
    float if_counted = sign * (played - margin_without(game, removed));
    float if_played_on = ending->is_urgent ? reading->stake : status->turn_value;
    if (ending->settled || reading->ends_game)
        if_played_on = 0;
    ending->cost = (int)roundf(fmaxf(if_counted, if_played_on));
    ending->costs_game =
        ending->winner_if_finished == reading->passer && ending->winner_now != reading->passer;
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
    Rules by_area = rules_by_area(&game->rules); /* eyes in seki are still their group's */
    count_board(board, &by_area, ending->status.dead, &finished);
    Reading reading = {evaluator,
                       {game, &ending->status, finished.owner},
                       passer,
                       .ends_game = game_passes(game) > 0 && game_to_move(game) == passer};
    ending->settled = !mark_open_borders(&reading, ending);
    if (!has_open_point(&reading, ending))
        ending->settled &= !mark_rooms(&reading, ending);
    if (!has_open_point(&reading, ending))
        ending->settled &= !mark_gain(&reading, ending);
    for (int point = 0; point < board_points(board); point++) {
        ending->open_count += ending->open[point];
        ending->dead_count[board->stone[point]] += ending->status.dead[point];
    }
    bool must_capture = !game_marks_dead(game) && ending->dead_count[opponent(passer)] > 0;
    if (!ending->is_urgent)
        ending->move = must_capture || has_open_point(&reading, ending)
                           ? likeliest_move(&reading, ending)
                           : PASS;
    ending->pass_is_safe = ending->move == PASS;
    price_pass(&reading, ending);
}
