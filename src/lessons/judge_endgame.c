/* The endgame, read out exactly: a move is right if it loses no point against the best play. */
#include "lessons/local.h"
#include "lessons/trial.h"

static bool leads_by(const Local *local, int margin) {
    return local_proves(local, (Question){GOAL_POINTS, BLACK, .margin = margin});
}

/* Black's lead among the points in play, with the best play on both sides. */
static int lead_of(const Local *local) {
    int most = 0;
    for (int point = 0; point < board_points(&local->board); point++)
        most += local->exercise->zone.wall[point] == EMPTY;
    int least = -most;
    while (least < most) {
        int middle = least + (most - least + 1) / 2;
        if (leads_by(local, middle))
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

/* Whether the side to move does no worse than `lead`, which is the best, by playing `point`. */
static bool keeps(const Local *local, Point point, int lead) {
    Local after = local_after(local, point);
    return local->to_move == BLACK ? leads_by(&after, lead) : !leads_by(&after, lead + 1);
}

static bool closes_border(const Local *local, Point point) {
    Local after = local_after(local, point);
    return local_is_joined(&after, point) &&
           board_chains_beside(&after.board, point, after.to_move).count > 0;
}

/* Where a pass would do as well, a move that closes the border; PASS if there is none. */
static Point best_move(const Exercise *exercise, const Game *game, int lead) {
    Local local = local_of(exercise, game);
    bool may_wait = keeps(&local, PASS, lead);
    Point moves[MAX_POINTS];
    int count = local_moves(&local, game, moves);
    for (int i = 0; i < count; i++)
        if ((!may_wait || closes_border(&local, moves[i])) && keeps(&local, moves[i], lead))
            return moves[i];
    return PASS;
}

Point endgame_hint(const Exercise *exercise) {
    Local local = local_of(exercise, &exercise->game);
    return best_move(exercise, &exercise->game, lead_of(&local));
}

void judge_endgame(Trial *trial) {
    const Exercise *exercise = trial->exercise;
    Local before = local_of(exercise, &exercise->game), after = local_of(exercise, &trial->game);
    int best = lead_of(&before), lead = lead_of(&after);
    Point answer = best_move(exercise, &trial->game, lead);
    if (answer != PASS)
        trial_play(trial, answer);
    Local answered = local_of(exercise, &trial->game);
    if (lead < best) {
        trial->attempt.count = best - lead;
        trial_conclude(trial, ATTEMPT_WRONG, REMARK_POINTS_LOST);
    } else if (answer == PASS || keeps(&answered, PASS, lead)) {
        trial_conclude(trial, ATTEMPT_SOLVED, REMARK_NONE);
    } else {
        trial_conclude(trial, ATTEMPT_GOING, REMARK_POINTS_LEFT);
    }
}
