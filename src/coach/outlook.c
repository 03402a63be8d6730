#include "coach/outlook.h"

#include "net/komi.h"
#include "tactics/ladder.h"

/* Half of the symmetries steady the ownership enough. */
enum { VIEWS = 4 };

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

void comparison_start(Comparison *comparison, Evaluator *evaluator, const Position *before,
                      Point move, Point alternative) {
    *comparison = (Comparison){.before = &before->board, .colour = before->to_move, .move = move};
    float shown_komi = komi_to_show(evaluator, before);
    look_ahead(evaluator, before, shown_komi, move, &comparison->with);
    look_ahead(evaluator, before, shown_komi, alternative, &comparison->without);
}

Reason reason_about(ReasonCode code, const Board *board, Point stone) {
    Reason reason = {.code = code, .at = stone, .liberties = chain_liberties(board, stone)};
    reason_add_chain(&reason, board, stone);
    return reason;
}

void reason_add_chain(Reason *reason, const Board *board, Point stone) {
    for (Point at = stone; !reason->marked[at]; at = board->next[at]) {
        reason->marked[at] = true;
        reason->count++;
    }
}

float share_of(const Outlook *outlook, const Reason *reason) {
    float sum = 0;
    for (int point = 0; point < board_points(&outlook->position.board); point++)
        if (reason->marked[point])
            sum += outlook->ownership[point];
    return reason->count > 0 ? sum / (float)reason->count : 0;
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
