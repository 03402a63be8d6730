#include "coach/outlook.h"

#include "net/komi.h"
#include "tactics/ladder.h"

/* Half of the symmetries steady the ownership enough. */
enum { VIEWS = 4 };

/* The share that its opponent has of a dead chain. */
static const float DEAD_EITHER_WAY = 0.7f;

static Point likeliest_move(const Position *position, const float *logits) {
    Point best = PASS;
    for (int point = 0; point < board_points(&position->board); point++)
        if (position_is_legal(position, (Point)point) &&
            (best == PASS || logits[point] > logits[best]))
            best = (Point)point;
    return best;
}

static void look_ahead(Evaluator *evaluator, const Position *before, float shown_komi, Point move,
                       Outlook *outlook) {
    *outlook = (Outlook){.position = *before, .ko = NO_POINT};
    position_play(&outlook->position, move == PASS ? NO_POINT : move);
    if (move != PASS)
        outlook->ko = ko_after(&outlook->position.board, move,
                               board_captures_at(&before->board, before->to_move, move));
    float logits[MAX_POINTS] = {0};
    for (int view = 0; view < VIEWS; view++) {
        Evaluation evaluation;
        evaluator_run_showing(evaluator, &outlook->position, shown_komi, view * SYMMETRIES / VIEWS,
                              &evaluation);
        outlook->lead -= evaluation.lead / VIEWS;
        for (int point = 0; point < board_points(&before->board); point++) {
            outlook->ownership[point] -= evaluation.ownership[point] / VIEWS;
            logits[point] += evaluation.logits[point];
        }
    }
    outlook->reply = likeliest_move(&outlook->position, logits);
}

static bool is_dead_either_way(const Comparison *comparison, Point stone) {
    Reason chain = reason_about(REASON_GAINS, comparison->before, stone);
    float sign = comparison->before->stone[stone] == comparison->colour ? -1 : 1;
    return sign * share_of(&comparison->with, &chain) > DEAD_EITHER_WAY &&
           sign * share_of(&comparison->without, &chain) > DEAD_EITHER_WAY;
}

static void clear_dead_stones(Comparison *comparison) {
    const Board *before = comparison->before, *after = &comparison->with.position.board;
    uint8_t living[MAX_POINTS] = {0}, living_after[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(before); point++) {
        if (before->stone[point] != EMPTY && is_dead_either_way(comparison, point))
            continue;
        living[point] = before->stone[point];
        living_after[point] = after->stone[point];
    }
    board_arrange(&comparison->living, before->size, living);
    board_arrange(&comparison->living_after, before->size, living_after);
}

void comparison_start(Comparison *comparison, Evaluator *evaluator, const Position *before,
                      Point move, Point alternative) {
    float shown_komi = komi_to_show(evaluator, before);
    *comparison = (Comparison){evaluator, shown_komi, &before->board, before->to_move, move};
    look_ahead(evaluator, before, shown_komi, move, &comparison->with);
    look_ahead(evaluator, before, shown_komi, alternative, &comparison->without);
    clear_dead_stones(comparison);
}

void comparison_follow_up(const Comparison *comparison, Outlook *ignored) {
    look_ahead(comparison->evaluator, &comparison->with.position, comparison->shown_komi, PASS,
               ignored);
    ignored->lead = -ignored->lead;
    for (int point = 0; point < board_points(comparison->before); point++)
        ignored->ownership[point] = -ignored->ownership[point];
}

float comparison_gain(const Comparison *comparison) {
    return comparison->with.lead - comparison->without.lead;
}

Reason reason_about(ReasonCode code, const Board *board, Point stone) {
    Reason reason = {.code = code, .at = stone, .liberties = chain_liberties(board, stone)};
    reason_add_chain(&reason, board, stone);
    return reason;
}

void reason_add_chain(Reason *reason, const Board *board, Point stone) {
    for (Point at = stone; !reason->marked[at]; at = board->next[at])
        reason_add_point(reason, at);
}

void reason_add_point(Reason *reason, Point point) {
    reason->count += !reason->marked[point];
    reason->marked[point] = true;
}

float share_of(const Outlook *outlook, const Reason *reason) {
    float sum = 0;
    int count = 0;
    for (int point = 0; point < board_points(&outlook->position.board); point++) {
        sum += reason->marked[point] ? outlook->ownership[point] : 0;
        count += reason->marked[point];
    }
    return count > 0 ? sum / (float)count : 0;
}

float swing_of(const Comparison *comparison, const Reason *reason) {
    return share_of(&comparison->with, reason) - share_of(&comparison->without, reason);
}

void comparison_offer(Comparison *comparison, const Reason *reason, float weight) {
    if (weight > comparison->weight) {
        comparison->reason = *reason;
        comparison->weight = weight;
    }
}
