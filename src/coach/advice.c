#include "coach/advice.h"

#include <math.h>

#include "player/closing.h"
#include "tactics/ladder.h"

/* A learner's ordinary move loses a few points. The coach interrupts for a loss that it can name or
 * show on the board, and for any other only when it is large. */
static const float COSTLY_LOSS = 5, UNSHOWN_LOSS = 18;

/* A move is praised if the next best loses this much, and no sooner than this after the last. */
static const float PRAISED_MARGIN = 4;
enum { PRAISE_PAUSE = 16 };

/* The network itself would seldom think of such a move. */
static const float SURPRISING_PRIOR = 0.2f;

/* The search's line grows unreliable as it goes on, and a learner can follow few moves. */
enum { SHOWN_MOVES = 5 };

/* Tops the search up to the coach's visits. Even a reused tree that is large enough needs one, to
 * make its root ready. */
static void study(const Coach *coach, const Game *game, Colour colour) {
    search_start_agreed(coach->search, game, colour);
    int wanted = coach->visits - search_visits(coach->search);
    search_run(coach->search, coach->evaluator, wanted > 1 ? wanted : 1, NULL);
}

/* The one measure of a move, for hints and judgements alike. Follows a study. */
static float loss_of(const Coach *coach, const Candidate *best, Point point, Candidate *played) {
    *played = *best;
    if (point != best->point)
        *played = search_probe(coach->search, coach->evaluator, point, coach->visits);
    return fmaxf(best->estimate.lead - played->estimate.lead, 0);
}

static bool gives_figure(ReasonCode code) {
    return code == REASON_GAINS || code == REASON_GAINS_LITTLE || code == REASON_ENDGAME;
}

/* A figure is the value of the turn, which the warning before a pass gives too. */
static Hint with_agreed_figure(Hint hint, const Ending *ending) {
    if (!gives_figure(hint.reason.code))
        return hint;
    float gain = ending->is_urgent ? (float)ending->cost : ending->status.turn_value;
    int count = (int)lroundf(fminf(gain, (float)ending->cost));
    if (count > 0 && hint.reason.code == REASON_ENDGAME)
        hint.reason.count = count;
    else
        hint.reason = (Reason){count > 0 ? REASON_GAINS : REASON_GAINS_LITTLE, hint.move, count,
                               .points = hint.reason.points};
    return hint;
}

Hint coach_hint_as(const Coach *coach, const Game *game, Colour colour) {
    Ending ending;
    ending_read(coach->evaluator, game, colour, &ending);
    if (ending.pass_is_safe)
        return (Hint){PASS, reason_for_move(coach->evaluator, game, colour, PASS)};
    study(coach, game, colour);
    Candidate candidates[MAX_POINTS + 1], tidy;
    int count = search_candidates(coach->search, candidates, MAX_POINTS + 1);
    Point move =
        closing_choose(coach->search, coach->evaluator, game, colour, &ending, candidates, count);
    if (move == PASS)
        move = ending.move;
    const Candidate *best = &candidates[candidates[0].point == PASS && count > 1];
    if (loss_of(coach, best, move, &tidy) > COSTLY_LOSS / 2)
        move = best->point;
    Reason reason = move == best->point ? reason_for_best_move(coach->evaluator, game, colour, move)
                                        : reason_for_move(coach->evaluator, game, colour, move);
    return with_agreed_figure((Hint){move, reason}, &ending);
}

Hint coach_hint(const Coach *coach, const Game *game) {
    return coach_hint_as(coach, game, game_to_move(game));
}

/* Ends with a move of the opponent's, and before any pass. */
static void keep_punishment(const Candidate *played, Judgement *judgement) {
    int length = 0;
    while (length < SHOWN_MOVES && length + 1 < played->line_length &&
           played->line[length + 1] != PASS) {
        judgement->punishment[length] = played->line[length + 1];
        length++;
    }
    judgement->punishment_length = length > 0 && length % 2 == 0 ? length - 1 : length;
}

static bool is_about_capture(ReasonCode fault) {
    return fault == REASON_SELF_ATARI || fault == REASON_LEFT_IN_ATARI ||
           fault == REASON_RAN_IN_LADDER || fault == REASON_RAN_IN_VAIN ||
           fault == REASON_ALLOWS_CAPTURE || fault == REASON_ALLOWS_LADDER;
}

/* The search may leave doomed stones for later, but a learner told of a capture should see it. */
static bool keep_capture(const Game *game, Judgement *judgement) {
    Point target = judgement->fault.at;
    ChaseLine line;
    if (!is_about_capture(judgement->fault.code) || game->board.stone[target] == EMPTY ||
        !ladder_catches(&game->board, target, game_to_move(game), &line) || line.length > MAX_LINE)
        return false;
    Game shown = *game;
    for (int i = 0; i < line.length; i++) {
        if (line.moves[i] == PASS || game_play(&shown, line.moves[i]).legality != MOVE_LEGAL)
            return false;
        judgement->punishment[i] = line.moves[i];
    }
    judgement->punishment_length = line.length;
    return true;
}

static bool pass_was_safe(const Coach *coach, const Game *before, Colour colour) {
    Ending ending;
    ending_read(coach->evaluator, before, colour, &ending);
    return ending.pass_is_safe;
}

Judgement coach_judge_strictly(const Coach *coach, const Game *game, float least_loss) {
    Move move = game->moves[game->move_count - 1];
    Judgement judgement = {.played = move.point};
    Game before = *game;
    game_undo(&before);
    if (move.point == PASS && pass_was_safe(coach, &before, move.colour))
        return judgement;
    study(coach, &before, move.colour);
    Candidate top[2], played;
    bool skips_pass = search_candidates(coach->search, top, 2) > 1 && top[0].point == PASS &&
                      !pass_was_safe(coach, &before, move.colour);
    Candidate best = top[skips_pass];
    judgement.loss = loss_of(coach, &best, move.point, &played);
    if (judgement.loss < least_loss)
        return judgement;

    Mistake mistake = {move.point, best.point, played.line_length > 1 ? played.line[1] : NO_POINT,
                       judgement.loss};
    judgement.fault = reason_for_mistake(coach->evaluator, &before, move.colour, &mistake);
    if (!keep_capture(game, &judgement))
        keep_punishment(&played, &judgement);
    judgement.costly = true;
    judgement.better = (Hint){
        best.point, reason_for_best_move(coach->evaluator, &before, move.colour, best.point)};
    return judgement;
}

Judgement coach_judge(const Coach *coach, const Game *game) {
    Judgement judgement = coach_judge_strictly(coach, game, COSTLY_LOSS);
    judgement.costly &= judgement.fault.code != REASON_LOSES || judgement.punishment_length > 0 ||
                        judgement.loss >= UNSHOWN_LOSS;
    return judgement;
}

/* These take reading, however natural the network finds them. */
static bool takes_reading(ReasonCode merit) {
    return merit == REASON_NET || merit == REASON_LADDER || merit == REASON_TRAP ||
           merit == REASON_DOUBLE_ATARI || merit == REASON_WIN_RACE || merit == REASON_MAKE_EYE ||
           merit == REASON_TWO_EYES || merit == REASON_DESTROY_EYE;
}

static bool is_reflex(const Board *board, Move move) {
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        Neighbours chains = board_chains_beside(board, move.point, colour);
        for (int i = 0; i < chains.count; i++)
            if (chain_liberties(board, chains.at[i]) == 1)
                return true;
    }
    return false;
}

bool coach_praises(const Coach *coach, const Game *game, int last_praised, Reason *merit) {
    Move move = game->moves[game->move_count - 1];
    if (move.point == PASS || (last_praised > 0 && game->move_count < last_praised + PRAISE_PAUSE))
        return false;
    Game before = *game;
    game_undo(&before);
    if (is_reflex(&before.board, move))
        return false;
    study(coach, &before, move.colour);
    Candidate top[2], runner_up;
    if (search_candidates(coach->search, top, 2) < 2 || top[0].point != move.point)
        return false;
    *merit = reason_for_best_move(coach->evaluator, &before, move.colour, move.point);
    bool is_hard = takes_reading(merit->code) ||
                   (top[0].prior < SURPRISING_PRIOR && reason_has_words(merit->code));
    return is_hard && loss_of(coach, &top[0], top[1].point, &runner_up) >= PRAISED_MARGIN;
}
