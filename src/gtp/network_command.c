/* kata-raw-nn: the network's answer for the position, without a search. */
#include <math.h>

#include "base/text.h"
#include "gtp/session.h"
#include "search/expansion.h"

typedef struct {
    Colour colour;
    int first, last; /* symmetries */
    double optimism;
} Question;

static bool read_question(Session *session, Question *question) {
    const Request *request = &session->request;
    Colour named = colour_parse(request->arguments[0]);
    int index = named != EMPTY;
    *question = (Question){index ? named : game_to_move(&session->game), 0, SYMMETRIES - 1};
    if (index == request->count || index + 2 < request->count)
        return session_refuse(session,
                              "syntax error: kata-raw-nn takes [COLOUR] SYMMETRY [OPTIMISM]");
    if (!text_equals_ignoring_case(request->arguments[index], "all")) {
        if (!text_to_int(request->arguments[index], &question->first) || question->first < 0 ||
            question->first >= SYMMETRIES)
            return session_refuse(session, "syntax error: the symmetry is 0 to 7, or all");
        question->last = question->first;
    }
    if (index + 1 < request->count && !argument_number(session, index + 1, &question->optimism))
        return false;
    return (question->optimism >= 0 && question->optimism <= 1) ||
           session_refuse(session, "syntax error: the optimism is from 0 to 1");
}

static void report_values(Buffer *out, const Evaluation *evaluation, double for_white) {
    const Doubts *doubts = &evaluation->doubts;
    double no_result = fmax(0, doubts->no_result), counted = 1 - no_result;
    double advantage = for_white * (evaluation->win - 0.5);
    buffer_printf(out, "whiteWin %.6f\nwhiteLoss %.6f\nnoResult %.6f\n",
                  fmax(0, counted / 2 + advantage), fmax(0, counted / 2 - advantage), no_result);
    buffer_printf(out, "whiteLead %.3f\nwhiteScoreSelfplay %.3f\n", for_white * evaluation->lead,
                  for_white * evaluation->score);
    if (doubts->score_spread >= 0 && counted > 0)
        buffer_printf(out, "whiteScoreSelfplaySq %.3f\n",
                      pow(evaluation->score, 2) / counted + pow(doubts->score_spread, 2) * counted);
    buffer_printf(out, "varTimeLeft %.3f\nshorttermWinlossError %.3f\nshorttermScoreError %.3f\n",
                  doubts->moves_undecided, doubts->win_error, doubts->score_error);
}

static void report_boards(Buffer *out, const Evaluation *evaluation, const Position *position) {
    int size = position->board.size;
    Priors priors;
    priors_from_policy(&priors, evaluation, position, 1);
    buffer_append_text(out, "policy");
    for (int point = 0; point < size * size; point++) {
        buffer_append_char(out, point % size == 0 ? '\n' : ' ');
        if (priors.point[point] > 0)
            buffer_printf(out, "%8.6f", priors.point[point]);
        else
            buffer_printf(out, "%8s", "NAN");
    }
    buffer_printf(out, "\npolicyPass %8.6f\nwhiteOwnership", priors.pass);
    for (int point = 0; point < size * size; point++)
        buffer_printf(out, "%c%9.6f", point % size == 0 ? '\n' : ' ',
                      (float)-colour_sign(position->to_move) * evaluation->ownership[point]);
}

bool gtp_kata_raw_nn(Session *session) {
    Question question;
    if (!read_question(session, &question))
        return false;
    Position position;
    position_init(&position, &session->game, question.colour);
    Evaluator *evaluator = engine_evaluator(session->engine, position.board.size);
    evaluator_set_optimism(evaluator, (float)question.optimism);
    for (int symmetry = question.first; symmetry <= question.last; symmetry++) {
        Evaluation evaluation;
        evaluator_run(evaluator, &position, symmetry, &evaluation);
        buffer_printf(&session->reply, "%ssymmetry %d\n", symmetry > question.first ? "\n" : "",
                      symmetry);
        report_values(&session->reply, &evaluation, -colour_sign(question.colour));
        report_boards(&session->reply, &evaluation, &position);
    }
    evaluator_set_optimism(evaluator, 0);
    return true;
}
