/* A living chain is safe if it can make itself pass-alive, and a dead one is dead if it can be
 * captured, though the attacker moves first and wins every ko. If not, the attacker has something:
 * a kill or a life, a ko or a seki. */
#include "judge/gain.h"
#include "tactics/ladder.h"
#include "tactics/safe.h"
#include "tactics/solver.h"

enum {
    LARGEST_ZONE = 14,  /* in empty points */
    SHORTEST_CHAIN = 3, /* fewer stones can often be given up and won back */
    CHAIN_BUDGET = 4000,
    SURVEY_BUDGET = 10000, /* for finding a weak group */
    MOVES_BUDGET = 8000,   /* for finding the moves, once there is one */
};

typedef struct {
    const Finish *finish;
    Colour attacker;
    Point target; /* a chain that the defender counts on saving, or on capturing */
    Zone zone;
    int budget;
} Siege;

static Answer ask(Siege *siege, const Board *board, Question question) {
    int allowed = siege->budget < CHAIN_BUDGET ? siege->budget : CHAIN_BUDGET, left = allowed;
    question.target = siege->target;
    Answer answer = solve(board, &siege->zone, &question, &left);
    siege->budget -= allowed - left;
    return answer;
}

static Answer holds(Siege *siege, const Board *board, Colour to_move, Point ko) {
    Goal goal = siege->finish->status->dead[siege->target] ? GOAL_CAPTURE : GOAL_SECURE;
    return ask(siege, board, (Question){goal, opponent(siege->attacker), to_move, .ko = ko});
}

static int room_around(const Board *board, Point point) {
    Neighbours around = neighbours_of(board->size, point);
    int room = 0;
    for (int i = 0; i < around.count; i++)
        room += board->stone[around.at[i]] == EMPTY;
    return room;
}

/* A first move of `colour` after which `holds` gives the answer that it wants. Vital points have
 * room around them, so those come first. */
static Point working_move(Siege *siege, Colour colour) {
    const Game *game = siege->finish->game;
    Answer wanted = colour == siege->attacker ? ANSWER_NO : ANSWER_YES;
    siege->budget = MOVES_BUDGET;
    for (int room = 4; room >= 0; room--) {
        for (int i = 0; i < board_points(&game->board); i++) {
            Point point = (Point)i;
            if (siege->zone.wall[point] != EMPTY || room_around(&game->board, point) != room ||
                game_check(game, colour, point).legality != MOVE_LEGAL)
                continue;
            Board after = game->board;
            Point ko = ko_after(&after, point, board_play(&after, colour, point));
            if (after.stone[siege->target] == EMPTY ||
                holds(siege, &after, opponent(colour), ko) == wanted)
                return point;
        }
    }
    return NO_POINT;
}

/* An outright kill turns the points over; anything less is priced at the territory that it spoils.
 */
static float stake(Siege *siege) {
    const Finish *finish = siege->finish;
    const Board *board = &finish->game->board;
    Colour defender = opponent(siege->attacker);
    bool is_dead = finish->status->dead[siege->target];
    int territory = 0, stones = chain_length(board, siege->target);
    for (int point = 0; point < board_points(board); point++)
        territory += siege->zone.wall[point] == EMPTY && finish->owner[point] == defender &&
                     board->stone[point] != defender;
    if (is_dead)
        return (float)(territory + stones);
    siege->budget = CHAIN_BUDGET;
    Question kills = {GOAL_CAPTURE, siege->attacker, siege->attacker, .ko = NO_POINT};
    return (float)(ask(siege, board, kills) == ANSWER_YES ? 2 * (stones + territory) : territory);
}

/* Living stones are walls, but for those whose life is in question. */
static bool find_zone(Siege *siege, const uint8_t *safe) {
    const Board *board = &siege->finish->game->board;
    const bool *dead = siege->finish->status->dead;
    bool walls[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        walls[point] =
            board->stone[point] != EMPTY && !dead[point] &&
            (dead[siege->target] || board->stone[point] == siege->attacker || safe[point] != EMPTY);
    return zone_around(board, siege->target, walls, &siege->zone) <= LARGEST_ZONE;
}

Gain gain_by_solver(const Finish *finish, Colour attacker) {
    const Board *board = &finish->game->board;
    uint8_t safe[MAX_POINTS];
    safe_points(board, safe);
    Siege siege = {finish, attacker, .budget = SURVEY_BUDGET};
    for (int i = 0; i < board_points(board); i++) {
        Point head = siege.target = (Point)i;
        if (board->stone[head] == EMPTY || board->head[head] != head ||
            finish->owner[head] != opponent(attacker) || safe[head] != EMPTY ||
            finish->status->seki[head] || chain_length(board, head) < SHORTEST_CHAIN ||
            !find_zone(&siege, safe) || holds(&siege, board, attacker, NO_POINT) != ANSWER_NO)
            continue;
        /* Without a defence, the chain's fate hangs on more than its zone shows. */
        Point defence = working_move(&siege, opponent(attacker));
        Point move = defence == NO_POINT ? NO_POINT : working_move(&siege, attacker);
        if (move != NO_POINT)
            return (Gain){move, defence, stake(&siege)};
    }
    return NO_GAIN;
}
