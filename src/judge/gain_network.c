/* The network is shown a komi under which the attacker loses by half a point. It then looks hard
 * for a point, and its chance to win is the chance that there is one. Gains are measured by
 * ownership, which stays exact under a large komi while the lead does not. */
#include <math.h>

#include "judge/border.h"
#include "tactics/safe.h"

enum { FAVOURITES = 4, OVERLOOKED = 6, LONGEST_LINE = 7, EVALUATIONS = 36 };

/* In points: the least that is a gain, and the least that makes a line worth following. */
static const float LEAST_GAIN = 1.5f, LEAST_PROMISE = 0.3f;

/* If the network sees this many points anywhere along a line, the line's failure is not trusted. */
static const float DOUBT = 6;

/* A line is followed, too, while the attacker has this chance. */
static const float LEAST_CHANCE = 0.3f;

/* Ownership that moves by less than this, of 2, is noise. */
static const float NOISE = 0.3f;

typedef struct {
    Evaluator *evaluator;
    const Finish *finish;
    Colour attacker;
    float komi;
    uint8_t safe[MAX_POINTS];
    int evaluations;
    bool has_doubt;
} Attack;

static void look(Attack *attack, const Position *position, Evaluation *evaluation) {
    Position close = *position;
    close.komi = attack->komi;
    evaluator_run(attack->evaluator, &close, attack->evaluations++ % SYMMETRIES, evaluation);
}

/* The network tends to misread a seki, which has been read already. */
static bool is_at_stake(const Finish *finish, Point point) {
    bool is_empty = finish->game->board.stone[point] == EMPTY;
    return finish->owner[point] != EMPTY && !finish->status->seki[point] &&
           !(is_empty && touches_seki(finish, point));
}

static float points_gained(const Attack *attack, const Position *position,
                           const Evaluation *evaluation) {
    float turn = position->to_move == attack->attacker ? 1 : -1, gained = 0;
    for (int point = 0; point < board_points(&position->board); point++) {
        if (!is_at_stake(attack->finish, (Point)point) || attack->safe[point] != EMPTY)
            continue;
        float expected = attack->finish->owner[point] == attack->attacker ? 1 : -1;
        float change = turn * evaluation->ownership[point] - expected;
        gained += copysignf(fmaxf(fabsf(change) - NOISE, 0), change) * 2 / (2 - NOISE);
    }
    return gained;
}

/* The likeliest legal move among `allowed`, which it then strikes out; or NO_POINT. */
static Point take_likeliest(const Position *position, const Evaluation *evaluation, bool *allowed) {
    Point best = NO_POINT;
    for (int point = 0; point < board_points(&position->board); point++)
        if (allowed[point] &&
            (best == NO_POINT || evaluation->logits[point] > evaluation->logits[best]) &&
            position_is_legal(position, (Point)point))
            best = (Point)point;
    if (best != NO_POINT)
        allowed[best] = false;
    return best;
}

static void allow_unsafe_points(const Attack *attack, bool *allowed) {
    for (int point = 0; point < MAX_POINTS; point++)
        allowed[point] = attack->safe[point] == EMPTY;
}

/* What the attacker has in the end if `move` is played, and then `plies` more at most. The defender
 * gets a second try at its first answer. */
static float follow(Attack *attack, const Position *before, Point move, int plies) {
    Position position = *before;
    position_play(&position, move);
    Evaluation evaluation;
    look(attack, &position, &evaluation);
    bool attacks = position.to_move == attack->attacker;
    float gained = points_gained(attack, &position, &evaluation);
    float chance = attacks ? evaluation.win : 1 - evaluation.win;
    attack->has_doubt |= gained >= DOUBT;
    if (plies == 0 || (gained < LEAST_PROMISE && chance < LEAST_CHANCE))
        return gained;

    bool allowed[MAX_POINTS];
    allow_unsafe_points(attack, allowed);
    Point next = take_likeliest(&position, &evaluation, allowed);
    if (next != NO_POINT && evaluation.logits[next] < evaluation.pass_logit)
        next = NO_POINT;
    gained = follow(attack, &position, next, plies - 1);
    if (gained < LEAST_GAIN || plies < LONGEST_LINE - 1)
        return gained;
    next = take_likeliest(&position, &evaluation, allowed);
    return fminf(gained, follow(attack, &position, next, plies - 1));
}

/* A liberty of a living chain that has few, or a point between two living chains. */
static bool is_weak_point(const Attack *attack, const Board *board, Point point) {
    Neighbours chains = board_chains_beside(board, point, opponent(attack->attacker));
    int living = 0, fewest_liberties = MAX_POINTS;
    for (int i = 0; i < chains.count; i++) {
        if (attack->finish->status->dead[chains.at[i]])
            continue;
        living++;
        if (chain_liberties(board, chains.at[i]) < fewest_liberties)
            fewest_liberties = chain_liberties(board, chains.at[i]);
    }
    return fewest_liberties <= 2 ||
           (living > 1 && !board_is_self_atari(board, attack->attacker, point));
}

static Gain try_first_moves(Attack *attack, const Position *position) {
    const Board *board = &position->board;
    Evaluation evaluation;
    look(attack, position, &evaluation);
    bool allowed[MAX_POINTS];
    allow_unsafe_points(attack, allowed);
    Gain unsure = NO_GAIN;
    for (int tried = 0; tried < FAVOURITES + OVERLOOKED; tried++) {
        for (int point = 0; tried == FAVOURITES && point < board_points(board); point++)
            allowed[point] &=
                board->stone[point] == EMPTY && is_weak_point(attack, board, (Point)point);
        Point move = take_likeliest(position, &evaluation, allowed);
        if (move == NO_POINT || attack->evaluations >= EVALUATIONS)
            break;
        float gained = follow(attack, position, move, LONGEST_LINE - 1);
        if (gained >= LEAST_GAIN)
            return (Gain){move, NO_POINT, gained};
        if (attack->has_doubt && unsure.move == NO_POINT)
            unsure.move = move;
    }
    return unsure;
}

/* Of the attacker's own point and the defender's favourites, the move that leaves least. */
static Point find_defence(Attack *attack, const Position *position, Point threat) {
    Evaluation evaluation;
    look(attack, position, &evaluation);
    bool allowed[MAX_POINTS];
    allow_unsafe_points(attack, allowed);
    allowed[threat] = false;
    Point best = NO_POINT;
    float least = INFINITY;
    for (int tried = 0; tried <= FAVOURITES && least >= LEAST_PROMISE; tried++) {
        Point move = tried == 0 ? threat : take_likeliest(position, &evaluation, allowed);
        if (move == NO_POINT || !position_is_legal(position, move))
            continue;
        Position defended = *position;
        position_play(&defended, move);
        Point attempt = position_is_legal(&defended, threat) ? threat : NO_POINT;
        float left = attempt == threat ? follow(attack, &defended, attempt, 2)
                                       : follow(attack, position, move, 3);
        if (left < least)
            best = move, least = left;
    }
    return best;
}

static void start_position(const Attack *attack, Colour to_move, Position *position) {
    position_init(position, attack->finish->game, to_move);
    position_forget_recent(position); /* they would draw its eye */
    position->passes = 0;
}

Gain gain_by_network(Evaluator *evaluator, const Finish *finish, Colour attacker) {
    const Board *board = &finish->game->board;
    Attack attack = {evaluator, finish, attacker, .komi = (float)colour_sign(attacker) / 2};
    for (int point = 0; point < board_points(board); point++)
        attack.komi += (float)colour_sign(finish->owner[point]);
    safe_points(board, attack.safe);

    Position position;
    start_position(&attack, attacker, &position);
    Gain gain = try_first_moves(&attack, &position);
    if (gain.move != NO_POINT) {
        start_position(&attack, opponent(attacker), &position);
        gain.defence = find_defence(&attack, &position, gain.move);
    }
    return gain;
}
