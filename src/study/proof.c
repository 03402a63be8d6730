/* Everything follows from whether the chain can be captured, asked once with each side winning
 * every ko. It is alive if it survives both, dead if neither, and otherwise a ko. */
#include "study/proof.h"

#include <string.h>

#include "tactics/ladder.h"
#include "tactics/solver.h"

enum { LINE_BUDGET = 30000, SHOWN_MOVES = 9, THREATS_TRIED = 6, CHASE_NODES = 20000 };

typedef struct {
    const Forecaster *forecaster;
    const Arena *arena;
    Colour ko_winner[COLOURS]; /* under whom each side gets its way; EMPTY if it does not */
    int budget;
} Fight;

static Point banned_point(const Position *position) {
    for (int point = 0; point < board_points(&position->board); point++)
        if (position_repeats(position, point) &&
            board_captures_at(&position->board, position->to_move, point) == 1)
            return (Point)point;
    return NO_POINT;
}

/* Whether `side` surely gets its way: the owner to save the chain, or the other to capture it. */
static bool prevails(Fight *fight, const Position *position, Colour side, Colour ko_winner) {
    Colour owner = fight->forecaster->owner, attacker = opponent(owner);
    Point target = fight->forecaster->target;
    if (position->board.stone[target] != owner)
        return side == attacker;
    if (fight->arena->has_long_chain[opponent(side)])
        return false;
    Question question = {.goal = GOAL_CAPTURE,
                         .prover = attacker,
                         .to_move = position->to_move,
                         .target = target,
                         .ko = banned_point(position),
                         .prover_wins_kos = ko_winner == attacker};
    const Zone *zone = side == owner ? &fight->arena->besieged : &fight->arena->open;
    return solve(&position->board, zone, &question, &fight->budget) ==
           (side == owner ? ANSWER_NO : ANSWER_YES);
}

static bool lacks_two_eyes(Fight *fight, const Position *position) {
    Question question = {.goal = GOAL_SECURE,
                         .prover = fight->forecaster->owner,
                         .to_move = position->to_move,
                         .target = fight->forecaster->target,
                         .ko = banned_point(position),
                         .prover_wins_kos = true};
    return fight->arena->is_closed && !fight->arena->has_long_chain[question.prover] &&
           solve(&position->board, &fight->arena->open, &question, &fight->budget) == ANSWER_NO;
}

static LifeStatus settle(Fight *fight, const Position *start) {
    Colour owner = fight->forecaster->owner, attacker = opponent(owner);
    if (prevails(fight, start, owner, attacker)) {
        fight->ko_winner[owner] = attacker;
        return lacks_two_eyes(fight, start) ? LIFE_SEKI : LIFE_ALIVE;
    }
    if (prevails(fight, start, attacker, owner)) {
        fight->ko_winner[attacker] = owner;
        return LIFE_DEAD;
    }
    if (!prevails(fight, start, owner, owner) || !prevails(fight, start, attacker, attacker))
        return LIFE_UNCLEAR;
    fight->ko_winner[owner] = owner;
    fight->ko_winner[attacker] = attacker;
    return LIFE_KO;
}

static bool still_prevails(Fight *fight, const Position *position, Colour side) {
    return prevails(fight, position, side, fight->ko_winner[side]);
}

/* A move that keeps the mover's proof; NO_POINT if none is needed, unless it must `answer`. */
static Point winning_move(Fight *fight, const Position *position, bool answer) {
    Position after = *position;
    position_play(&after, NO_POINT);
    if (!answer && still_prevails(fight, &after, position->to_move))
        return NO_POINT;
    Point moves[MAX_POINTS];
    int count = forecast_moves(fight->forecaster, position, fight->arena->in_play, moves);
    for (int i = 0; i < count; i++) {
        after = *position;
        position_play(&after, moves[i]);
        if (still_prevails(fight, &after, position->to_move))
            return moves[i];
    }
    return NO_POINT;
}

/* The loser's likeliest move that must be answered. */
static Point threat(Fight *fight, const Position *position) {
    Point moves[MAX_POINTS];
    int count = forecast_moves(fight->forecaster, position, fight->arena->in_play, moves);
    for (int i = 0; i < count && i < THREATS_TRIED; i++) {
        Position after = *position;
        position_play(&after, moves[i]);
        position_play(&after, NO_POINT);
        if (!still_prevails(fight, &after, opponent(position->to_move)) && fight->budget > 0)
            return moves[i];
    }
    return NO_POINT;
}

/* It ends with a move of the winner's, or where a ko is first taken. */
static void show_line(Fight *fight, const Position *start, Prospect *prospect) {
    Position position = *start;
    bool is_ko = prospect->status == LIFE_KO;
    for (int length = 0; length < SHOWN_MOVES;) {
        bool wins = fight->ko_winner[position.to_move] != EMPTY;
        Point move = wins ? winning_move(fight, &position, is_ko) : threat(fight, &position);
        if (move == NO_POINT)
            return;
        int captured = board_captures_at(&position.board, position.to_move, move);
        position_play(&position, move);
        prospect->line[length++] = move;
        if (wins)
            prospect->length = length;
        if (position.board.stone[fight->forecaster->target] == EMPTY ||
            (is_ko && ko_after(&position.board, move, captured) != NO_POINT))
            return;
    }
}

bool prove_in_arena(const Forecaster *forecaster, const Arena *arena, const Position *start,
                    int *budget, Prospect *prospect) {
    Fight fight = {forecaster, arena, .budget = *budget};
    LifeStatus status = settle(&fight, start);
    *budget = fight.budget;
    if (status == LIFE_UNCLEAR)
        return false;
    *prospect = (Prospect){.status = status, .certainty = CERTAINTY_PROVED};
    if (status != LIFE_ALIVE && arena->has_wall) {
        prospect->certainty = CERTAINTY_PROVED_IF_WALLED;
        memcpy(prospect->wall, arena->wall, sizeof prospect->wall);
    }
    fight.budget = LINE_BUDGET;
    show_line(&fight, start, prospect);
    return true;
}

bool prove_by_chase(const Position *start, Point target, Prospect *prospect) {
    Chase chase = {.target = target,
                   .to_move = start->to_move,
                   .ko = banned_point(start),
                   .nodes = CHASE_NODES};
    ChaseLine line;
    for (; chase_read(&start->board, &chase, &line) != FATE_CAPTURED; chase.quiet_moves++)
        if (chase.quiet_moves == 1)
            return false;
    *prospect = (Prospect){.status = LIFE_DEAD, .certainty = CERTAINTY_PROVED};
    prospect->length = line.length < LIFE_LINE ? line.length : LIFE_LINE;
    memcpy(prospect->line, line.moves, prospect->length * sizeof(Point));
    return true;
}
