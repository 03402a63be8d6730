#include "coach/outlook.h"

#include "tactics/ladder.h"

/* Half of the symmetries steady the ownership enough. */
enum { VIEWS = 4 };

static Point likeliest_reply(const Outlook *outlook, Colour colour, const float *logits) {
    Point best = PASS;
    for (int point = 0; point < board_points(&outlook->board); point++)
        if (outlook->board.stone[point] == EMPTY && point != outlook->ko &&
            !board_is_suicide(&outlook->board, colour, point) &&
            (best == PASS || logits[point] > logits[best]))
            best = point;
    return best;
}

static void look_ahead(Evaluator *evaluator, const Board *before, float komi, Colour colour,
                       Point move, Outlook *outlook) {
    *outlook = (Outlook){.board = *before, .ko = NO_POINT};
    if (move != PASS)
        outlook->ko = ko_after(&outlook->board, move, board_play(&outlook->board, colour, move));
    Situation situation = {opponent(colour), move == PASS ? NO_POINT : move, NO_POINT, komi};
    NetInput input;
    net_input_from_board(&input, &outlook->board, &situation);
    if (outlook->ko != NO_POINT)
        input.planes[outlook->ko] |= 1u << PLANE_FORBIDDEN;
    float logits[MAX_POINTS] = {0};
    for (int view = 0; view < VIEWS; view++) {
        NetOutput output;
        evaluator_run(evaluator, &input, view * SYMMETRIES / VIEWS, &output);
        outlook->lead -= output.lead / VIEWS;
        for (int point = 0; point < board_points(before); point++) {
            outlook->ownership[point] -= output.ownership[point] / VIEWS;
            logits[point] += output.logits[point];
        }
    }
    outlook->reply = likeliest_reply(outlook, opponent(colour), logits);
}

void comparison_start(Comparison *comparison, Evaluator *evaluator, const Board *before, float komi,
                      Colour colour, Point move, Point alternative) {
    *comparison = (Comparison){.before = before, .colour = colour, .move = move};
    look_ahead(evaluator, before, komi, colour, move, &comparison->with);
    look_ahead(evaluator, before, komi, colour, alternative, &comparison->without);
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
    for (int point = 0; point < board_points(&outlook->board); point++)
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
