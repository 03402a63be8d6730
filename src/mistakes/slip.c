#include "mistakes/slip.h"

#include <math.h>
#include <string.h>

/* A good move may lose this part of what the slip did, within these bounds in points. */
static const float PART_ALLOWED = 0.25f, LEAST_ALLOWED = 1.5f, MOST_ALLOWED = 4;

static SlipVerdict accepted(const Coach *coach, const Game *game) {
    Move move = game->moves[game->move_count - 1];
    Game before = *game;
    game_undo(&before);
    return (SlipVerdict){true, reason_for_move(coach->evaluator, &before, move.colour, move.point)};
}

SlipVerdict slip_judge(const Coach *coach, const Game *game, const Slip *slip) {
    Point tried = game_recent_point(game, 0);
    if (tried == slip->better)
        return accepted(coach, game);
    float allowed = fminf(fmaxf(PART_ALLOWED * slip->loss, LEAST_ALLOWED), MOST_ALLOWED);
    Judgement judgement = coach_judge_strictly(coach, game, allowed);
    if (!judgement.costly && tried != slip->played)
        return accepted(coach, game);
    SlipVerdict verdict = {false, judgement.fault, judgement.punishment_length};
    memcpy(verdict.reply, judgement.punishment, sizeof verdict.reply);
    if (tried == slip->played && (!judgement.costly || judgement.fault.code == REASON_LOSES))
        verdict.reason = (Reason){REASON_LOSES, tried, (int)lroundf(slip->loss)};
    return verdict;
}
