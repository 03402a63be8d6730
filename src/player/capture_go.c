#include "player/capture_go.h"

#include <math.h>

#include "rules/count.h"

/* How many ataris in a row a rung reads, and in how many positions. */
enum { ATARIS_BY_ATTENTION = 4, MOST_ATARIS = 40, POSITIONS = 3000 };

/* How many of the rung's moves are looked at for pressure on the opponent. */
enum { LEARNER_CHOICES = 3, MOST_CHOICES = 12 };

/* The last liberty of some chain of `colour`, or NO_POINT. */
static Point last_liberty(const Board *board, Colour colour) {
    Point liberties[MAX_POINTS];
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] == colour && chain_liberties(board, (Point)point) == 1 &&
            chain_list_liberties(board, (Point)point, liberties))
            return liberties[0];
    return NO_POINT;
}

static bool gives_atari(const Board *board, Colour colour, Point point) {
    Neighbours enemies = board_chains_beside(board, point, opponent(colour));
    for (int i = 0; i < enemies.count; i++)
        if (chain_liberties(board, enemies.at[i]) == 2)
            return true;
    return false;
}

/* The first move of a capture that `colour` forces by at most `ataris` ataris; or NO_POINT. With
 * no capture allowed before the last, an atari has just one answer. */
static Point forced_capture(const Board *board, Colour colour, int ataris, int *budget) {
    Point capture = last_liberty(board, opponent(colour)), forced = last_liberty(board, colour);
    for (int i = 0; capture == NO_POINT && ataris > 0 && i < board_points(board); i++) {
        Point point = (Point)i;
        if (board->stone[point] != EMPTY || (forced != NO_POINT && point != forced) ||
            !gives_atari(board, colour, point) || board_is_suicide(board, colour, point) ||
            (*budget)-- <= 0)
            continue;
        Board after = *board;
        board_play(&after, colour, point);
        if (last_liberty(&after, colour) != NO_POINT)
            continue;
        Point escape = last_liberty(&after, opponent(colour));
        if (board_play(&after, opponent(colour), escape) < 0 ||
            forced_capture(&after, colour, ataris - 1, budget) != NO_POINT)
            capture = point;
    }
    return capture;
}

static Point read_capture(const Board *board, Colour colour, int ataris) {
    int budget = POSITIONS;
    for (int depth = 0; depth < ataris; depth = 2 * depth + 1) { /* the quickest way first */
        Point move = forced_capture(board, colour, depth, &budget);
        if (move != NO_POINT)
            return move;
    }
    return forced_capture(board, colour, ataris, &budget);
}

/* How short of air the opponent's chains are, less how short our own. */
static float pressure(const Board *board, Colour colour) {
    float total = 0;
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY || board->head[point] != point)
            continue;
        float danger = 1 / (float)chain_liberties(board, (Point)point);
        total += (board->stone[point] == colour ? -danger : danger) * danger;
    }
    return total;
}

typedef struct {
    const Game *game;
    Colour colour;
    const Candidate *candidates;
    int count;
    int choices; /* how many of the playable ones are compared */
} Turn;

/* The move that presses hardest, of those after which `ataris` ataris force no capture; a negative
 * number overlooks even a chain in atari. A stone in one's own territory only brings the day nearer
 * when no safe move is left, so it needs a threat to answer. */
static Point pressing_move(const Turn *turn, int ataris, bool is_threatened) {
    const Board *board = &turn->game->board;
    Colour colour = turn->colour;
    Count areas;
    game_count(turn->game, &areas);
    Point best = PASS;
    float most = -INFINITY;
    for (int i = 0, left = turn->choices; i < turn->count && left > 0; i++) {
        Point point = turn->candidates[i].point;
        if (point == PASS || board_is_self_atari(board, colour, point) ||
            (areas.owner[point] == colour && areas.stones[opponent(colour)] > 0 && !is_threatened))
            continue;
        Board after = *board;
        board_play(&after, colour, point);
        if (ataris >= 0 && read_capture(&after, opponent(colour), ataris) != NO_POINT)
            continue;
        left--;
        float merit = pressure(&after, colour);
        if (merit > most)
            best = point, most = merit;
    }
    return best;
}

Point capture_go_choose(const Game *game, Colour colour, Rung rung, Random *random,
                        const Candidate *candidates, int count) {
    bool is_learner = rung.attention > 0;
    int ataris = is_learner ? (int)(rung.attention * ATARIS_BY_ATTENTION) : MOST_ATARIS;
    Point move = read_capture(&game->board, colour, ataris);
    if (move != NO_POINT)
        return move;
    /* A learner's opponent must sometimes overlook an atari, or the learner would never win. */
    bool is_alert = !is_learner || random_unit(random) < rung.alertness;
    bool is_threatened = read_capture(&game->board, opponent(colour), ataris) != NO_POINT;
    Turn turn = {game, colour, candidates, count, is_learner ? LEARNER_CHOICES : MOST_CHOICES};
    move = pressing_move(&turn, is_alert ? ataris : -1, is_threatened);
    /* Even a lost chain runs: the opponent may not see the way. */
    return move == PASS && is_threatened ? pressing_move(&turn, 0, true) : move;
}
