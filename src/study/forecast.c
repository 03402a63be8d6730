#include "study/forecast.h"

#include <math.h>

#include "net/komi.h"
#include "study/arena.h"
#include "tactics/ladder.h"

enum { VIEWS = 2, FIGHT_REACH = 3, FIGHT_MOVES = 10, FIRST_TRIES = 6, LATER_TRIES = 3 };

/* In ownership: the least that is called alive or dead, and the least gain that is worth a move. */
static const float CLEAR = 0.4f, WORTH_A_MOVE = 0.08f;

Forecaster forecaster_of(Evaluator *evaluator, const Position *position, Point target) {
    return (Forecaster){evaluator, target, position->board.stone[target],
                        komi_to_show(evaluator, position)};
}

void forecast_look(const Forecaster *forecaster, const Position *position, Evaluation *evaluation) {
    float share = (position->to_move == forecaster->owner ? 1.0f : -1.0f) / VIEWS;
    *evaluation = (Evaluation){0};
    for (int view = 0; view < VIEWS; view++) {
        Evaluation seen;
        evaluator_run_showing(forecaster->evaluator, position, forecaster->komi,
                              view * (SYMMETRIES - 1), &seen);
        for (int point = 0; point < board_points(&position->board); point++) {
            evaluation->logits[point] += seen.logits[point] / VIEWS;
            evaluation->ownership[point] += share * seen.ownership[point];
        }
    }
}

int forecast_moves(const Forecaster *forecaster, const Position *position, const bool *allowed,
                   Point *moves) {
    Evaluation evaluation;
    forecast_look(forecaster, position, &evaluation);
    int count = 0;
    for (int point = 0; point < board_points(&position->board); point++) {
        if (!allowed[point] || !position_is_legal(position, point))
            continue;
        int at = count++;
        for (; at > 0 && evaluation.logits[moves[at - 1]] < evaluation.logits[point]; at--)
            moves[at] = moves[at - 1];
        moves[at] = (Point)point;
    }
    return count;
}

/* From 1, it lives, to -1. */
static float health(const Forecaster *forecaster, const Position *position) {
    if (position->board.stone[forecaster->target] != forecaster->owner)
        return -1;
    Evaluation evaluation;
    forecast_look(forecaster, position, &evaluation);
    Point stones[MAX_POINTS];
    int count = chain_list_stones(&position->board, forecaster->target, stones);
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += evaluation.ownership[stones[i]];
    return sum / (float)count;
}

static float health_after(const Forecaster *forecaster, const Position *position, Point point) {
    Position after = *position;
    position_play(&after, point);
    return health(forecaster, &after);
}

/* NO_POINT if no move does more for the mover than playing elsewhere. */
static Point best_move(const Forecaster *forecaster, const Position *position, int tries) {
    bool near[MAX_POINTS], no_stops[MAX_POINTS] = {0};
    points_in_reach(&position->board, forecaster->target, no_stops, FIGHT_REACH, near);
    Point moves[MAX_POINTS], best = NO_POINT;
    int count = forecast_moves(forecaster, position, near, moves);
    float side = position->to_move == forecaster->owner ? 1 : -1;
    float to_beat = side * health_after(forecaster, position, NO_POINT) + WORTH_A_MOVE;
    for (int i = 0; i < count && i < tries && to_beat < 1; i++) {
        float value = side * health_after(forecaster, position, moves[i]);
        if (value > to_beat) {
            best = moves[i];
            to_beat = value + WORTH_A_MOVE / 2; /* of equals, the likelier */
        }
    }
    return best;
}

void forecast_fight(const Forecaster *forecaster, const Position *start, Prospect *prospect) {
    *prospect = (Prospect){.certainty = CERTAINTY_ESTIMATED};
    Position position = *start;
    bool has_ko = false;
    while (prospect->length < FIGHT_MOVES &&
           position.board.stone[forecaster->target] == forecaster->owner) {
        Point move = best_move(forecaster, &position, prospect->length ? LATER_TRIES : FIRST_TRIES);
        if (move == NO_POINT)
            break;
        int captured = board_captures_at(&position.board, position.to_move, move);
        position_play(&position, move);
        has_ko |= ko_after(&position.board, move, captured) != NO_POINT;
        prospect->line[prospect->length++] = move;
    }
    float end = health(forecaster, &position);
    if (fabsf(end) >= CLEAR)
        prospect->status = end > 0 ? LIFE_ALIVE : LIFE_DEAD;
    else
        prospect->status = has_ko ? LIFE_KO : LIFE_UNCLEAR;
}
