#include "player/capture_go.h"

#include <math.h>

#include "tactics/first_capture.h"

/* How many of the rung's safe moves are compared for their pressure. */
enum { CHOICES = 3 };

typedef struct {
    const Game *game;
    Colour colour;
    const Candidate *candidates;
    int count;
    bool is_alert; /* to the danger of its own stones */
    bool is_threatened;
} Turn;

static Reach reach_of(Rung rung) {
    enum { ATARIS_BY_ATTENTION = 4, LONGEST_LADDER = 40, DEEP_VISITS = 64 };
    if (rung.attention > 0)
        return (Reach){(int)(rung.attention * ATARIS_BY_ATTENTION), 0};
    return (Reach){LONGEST_LADDER, rung.visits < DEEP_VISITS ? 1 : 2};
}

/* How short of air the opponent's chains are, less how short our own. */
static float pressure(const Turn *turn, const Board *board) {
    float total = 0, caution = turn->is_alert ? 1 : 0;
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY || board->head[point] != point)
            continue;
        float danger = 1 / (float)chain_liberties(board, (Point)point);
        total += danger * danger * (board->stone[point] == turn->colour ? -caution : 1);
    }
    return total;
}

/* The move that presses hardest, of those that allow no capture within `reach`. A stone in one's
 * own territory brings nearer the day when no safe move is left, so it needs a threat to answer. */
static Point pressing_move(const Turn *turn, Reach reach) {
    const Board *board = &turn->game->board;
    Colour colour = turn->colour;
    Count areas;
    game_count(turn->game, &areas);
    bool spares_territory = areas.stones[opponent(colour)] > 0 && !turn->is_threatened;
    Point best = PASS;
    float most = -INFINITY;
    for (int i = 0, left = CHOICES; i < turn->count && left > 0; i++) {
        Point point = turn->candidates[i].point;
        if (point == PASS || board_is_self_atari(board, colour, point) ||
            (spares_territory && areas.owner[point] == colour))
            continue;
        Board after = *board;
        board_play(&after, colour, point);
        if (turn->is_alert && first_capture_read(&after, opponent(colour), reach) != NO_POINT)
            continue;
        left--;
        float merit = pressure(turn, &after);
        if (merit > most)
            best = point, most = merit;
    }
    return best;
}

Point capture_go_choose(const Game *game, Colour colour, Rung rung, Random *random,
                        const Candidate *candidates, int count) {
    Reach reach = reach_of(rung);
    Point move = first_capture_read(&game->board, colour, reach);
    if (move != NO_POINT)
        return move;
    /* A learner's opponent must sometimes overlook an atari, or the learner would never win. */
    Turn turn = {game,
                 colour,
                 candidates,
                 count,
                 .is_alert = rung.attention == 0 || random_unit(random) < rung.alertness,
                 .is_threatened =
                     first_capture_read(&game->board, opponent(colour), reach) != NO_POINT};
    move = pressing_move(&turn, reach);
    /* Even a lost chain runs, as far as it can: the opponent may not see the way. */
    while (move == PASS && turn.is_threatened && reach.ataris > 0) {
        if (reach.quiet_moves > 0)
            reach.quiet_moves--;
        else
            reach.ataris /= 4;
        move = pressing_move(&turn, reach);
    }
    return move;
}
