#include "search/tactical_priors.h"

#include "tactics/ladder.h"

/* The network has no ladder input. It sees the end of a ladder this short by itself. */
enum { SHORT_LADDER = 12, LADDER_NODES = 2000 };

/* It misjudges the positions along a long one too, so a hopeless ladder must be all but closed
 * to the search. Only moves that it likes are read out. */
static const float HOPELESS_FACTOR = 1e-4f, WORTH_READING = 0.02f;

/* Whether playing `point` carries on a long ladder that the side to move loses. */
static bool loses_long_ladder(const Position *position, Point stone, Point point) {
    Colour mover = position->to_move;
    Board after = position->board;
    if (board_play(&after, mover, point) > 0)
        return false;
    Fate lost = after.stone[stone] == mover ? FATE_CAPTURED : FATE_SURVIVES;
    Chase chase = {.target = stone,
                   .to_move = opponent(mover),
                   .ko = NO_POINT,
                   .attacker_wins_kos = lost == FATE_SURVIVES,
                   .nodes = SHORT_LADDER};
    if (chase_read(&after, &chase, NULL) != FATE_UNKNOWN)
        return false;
    chase.nodes = LADDER_NODES;
    return chase_read(&after, &chase, NULL) == lost;
}

static void adjust_for_chain(Priors *priors, const Position *position, Point stone) {
    const Board *board = &position->board;
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(board, stone, liberties);
    bool is_own = board->stone[stone] == position->to_move;
    /* One atari on a stone or two often has another purpose. */
    bool may_be_ladder = is_own ? count == 1 : count == 2 && chain_length(board, stone) > 2;
    for (int i = 0; i < count; i++) {
        float *prior = &priors->point[liberties[i]];
        if (rules_is_capture_go(&position->rules) && count == 1 && *prior > 0)
            *prior += 1; /* in Go, which the network plays, a stone is often worth giving up */
        else if (may_be_ladder && *prior > WORTH_READING &&
                 loses_long_ladder(position, stone, liberties[i]))
            *prior *= HOPELESS_FACTOR;
    }
}

void priors_apply_tactics(Priors *priors, const Position *position) {
    const Board *board = &position->board;
    for (int stone = 0; stone < board_points(board); stone++)
        if (board->stone[stone] != EMPTY && board->head[stone] == stone &&
            chain_liberties(board, stone) <= 2)
            adjust_for_chain(priors, position, stone);
    priors_normalise(priors, board->size);
}
