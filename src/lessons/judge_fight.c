/* Fights over marked stones, read out exactly: tesuji, capturing races, life and death.
 *
 * The side that is losing plays on for as long as it has a threat: a move that would win if it were
 * ignored. That is White's resistance to a right move, and Black's in the answer to a wrong one. */
#include "lessons/local.h"
#include "lessons/trial.h"

enum { ROUNDS_OF_REFUTATION = 3 };

/* Who is taken to win every ko. */
typedef enum { WHITE_WINS_KOS, BLACK_WINS_KOS } Kos;

/* A side that wins every ko could keep a false eye for ever by retaking there. So where eyes are
 * the point, that side must prove that it makes two. */
static Question question_of(StepKind kind, Kos kos) {
    bool is_blacks = kos == BLACK_WINS_KOS || kind == STEP_KO_KILL;
    if (kind == STEP_SAVE)
        return is_blacks ? (Question){GOAL_SECURE, BLACK, .prover_wins_kos = true}
                         : (Question){GOAL_CAPTURE, WHITE, .prover_wins_kos = true};
    if (kind == STEP_DOOM && !is_blacks)
        return (Question){GOAL_SECURE, WHITE, .prover_wins_kos = true};
    return (Question){GOAL_CAPTURE, BLACK, .prover_wins_kos = is_blacks};
}

static bool is_gone(const Local *local, Point stone) {
    return local->board.stone[stone] != local->exercise->game.start.stone[stone];
}

static Colour winner_of(const Local *local, Kos kos) {
    const Exercise *exercise = local->exercise;
    if (is_gone(local, exercise->target))
        return opponent(exercise->game.start.stone[exercise->target]);
    if (exercise->rival != NO_POINT && is_gone(local, exercise->rival))
        return WHITE;
    /* Seki saves the stones too, though it makes no two eyes. */
    if (exercise->step->kind == STEP_SAVE && kos == BLACK_WINS_KOS &&
        winner_of(local, WHITE_WINS_KOS) == BLACK)
        return BLACK;
    Question question = question_of(exercise->step->kind, kos);
    question.target = exercise->target;
    return local_proves(local, question) ? question.prover : opponent(question.prover);
}

/* The most natural move after which the side to move wins, if `is_ignored` with the help of a pass
 * by the other; PASS if there is none. */
static Point first_that_wins(const Exercise *exercise, const Game *game, Kos kos, bool is_ignored) {
    Local local = local_of(exercise, game);
    Point moves[MAX_POINTS];
    int count = is_gone(&local, exercise->target) ? 0 : local_moves(&local, game, moves);
    for (int i = 0; i < count; i++) {
        Local after = local_after(&local, moves[i]);
        if (is_ignored)
            after = local_after(&after, PASS);
        if (winner_of(&after, kos) == local.to_move)
            return moves[i];
    }
    return PASS;
}

static Point winning_move(const Exercise *exercise, const Game *game, Kos kos) {
    return first_that_wins(exercise, game, kos, false);
}

static Point threat(const Exercise *exercise, const Game *game, Kos kos) {
    return first_that_wins(exercise, game, kos, true);
}

Point fight_hint(const Exercise *exercise) {
    if (exercise->step->may_pass) {
        Local local = local_of(exercise, &exercise->game), idle = local_after(&local, PASS);
        if (winner_of(&idle, WHITE_WINS_KOS) == BLACK)
            return PASS;
    }
    return winning_move(exercise, &exercise->game, WHITE_WINS_KOS);
}

static Remark remark_on_defeat(const Local *end) {
    const Exercise *exercise = end->exercise;
    if (exercise->step->kind == STEP_SAVE)
        return REMARK_STONES_LOST;
    Question race = {GOAL_CAPTURE, WHITE, .target = exercise->rival};
    if (exercise->rival != NO_POINT && (is_gone(end, exercise->rival) || local_proves(end, race)))
        return REMARK_RACE_LOST;
    if (local_is_joined(end, exercise->target))
        return REMARK_WHITE_JOINS;
    return local_has_two_eyes(end, exercise->target) ? REMARK_WHITE_LIVES : REMARK_WHITE_SAFE;
}

static void refute(Trial *trial) {
    const Exercise *exercise = trial->exercise;
    Point answer = winning_move(exercise, &trial->game, BLACK_WINS_KOS);
    Local local = local_of(exercise, &trial->game);
    if (answer == PASS && winner_of(&local, BLACK_WINS_KOS) == BLACK) {
        trial_play(trial, winning_move(exercise, &trial->game, WHITE_WINS_KOS));
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_ONLY_KO);
        return;
    }
    for (int round = 1; answer != PASS; round++) {
        trial_play(trial, answer);
        Point resistance =
            round < ROUNDS_OF_REFUTATION ? threat(exercise, &trial->game, BLACK_WINS_KOS) : PASS;
        if (resistance == PASS)
            break;
        trial_play(trial, resistance);
        answer = winning_move(exercise, &trial->game, BLACK_WINS_KOS);
    }
    local = local_of(exercise, &trial->game);
    trial_conclude(trial, ATTEMPT_WRONG, remark_on_defeat(&local));
}

/* It no longer saves White, which the learner should see. */
static void take_sacrifice(Trial *trial) {
    Point liberties[MAX_POINTS];
    if (chain_list_liberties(&trial->game.board, trial->move, liberties) == 1 &&
        trial->game.captures[BLACK] == 0)
        trial_play(trial, liberties[0]);
}

void judge_fight(Trial *trial) {
    const Exercise *exercise = trial->exercise;
    Local local = local_of(exercise, &trial->game);
    if (winner_of(&local, WHITE_WINS_KOS) == WHITE) {
        refute(trial);
        return;
    }
    bool is_last = (trial->game.move_count + 1) / 2 == exercise->step->turns;
    Point resistance = is_last ? PASS : threat(exercise, &trial->game, WHITE_WINS_KOS);
    if (resistance == PASS) {
        if (exercise->step->kind == STEP_DOOM && !is_last)
            take_sacrifice(trial);
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
        return;
    }
    trial_play(trial, resistance);
    trial_conclude(trial, ATTEMPT_GOING, REMARK_RESISTS);
}
