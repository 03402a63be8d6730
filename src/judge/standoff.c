/* A chain is in seki if it can neither be captured nor make itself secure, even when the side that
 * tries moves first and wins every ko. It is dead if it is captured though it moves first and wins
 * every ko, and not dead if it can get a seki by moving first. The rest is left to the network.
 *
 * Long chains are read first, and speak for their rivals: stones inside an eye can often be
 * captured, but only at the price of the group around them. */
#include "judge/standoff.h"

#include <math.h>

#include "rules/count.h"
#include "tactics/ladder.h"
#include "tactics/solver.h"

enum {
    LARGEST_SPACE = 8,  /* beside a hemmed-in chain, in empty points */
    MOST_LIBERTIES = 9, /* of a hemmed-in chain */
    EASY_ZONE = 8,      /* in empty points */
    LARGEST_ZONE = 14,  /* in empty points */
    SMALLEST_DEAD = 3,  /* fewer stones are often sacrifices, which the network judges better */
    FIRM_BUDGET = 2000,
    CHAIN_BUDGET = 4000,
    BOARD_BUDGET = 12000,
    BUDGET_A_POINT = 50,
};

/* The network is sure of a chain that keeps more of its points than this. */
static const float FIRM = 0.85f;

/* It tends to halve a seki, so a chain in a standoff is dead only if it loses more than this. */
static const float DOUBT = 0.5f;

typedef enum {
    LIFE_UNREAD,  /* nothing speaks against the network's view */
    LIFE_UNCLEAR, /* the budget ran out, or a ko decides */
    LIFE_SECURE,
    LIFE_SEKI,
    LIFE_UNSETTLED, /* whoever moves first decides between seki and death, or seki and life */
    LIFE_SAVABLE,   /* moving first, it lives outright: a kind of fight that the network knows */
    LIFE_DEAD,
} Life;

typedef struct {
    const Board *board;
    Status *status;
    bool hemmed_in[MAX_POINTS]; /* stones */
    bool read[MAX_POINTS];      /* heads */
    const uint8_t *safe;
    int budget;
} Reading;

/* One chain's fight. */
typedef struct {
    Point head;
    bool rival[MAX_POINTS]; /* heads of the hemmed-in chains beside the same empty spaces */
    Zone zone;
    bool is_complete; /* no hemmed-in chain had to be taken for a wall */
    int budget;
} Fight;

static float own_share(const Reading *reading, Point stone) {
    return reading->status->ownership[stone] * (float)colour_sign(reading->board->stone[stone]);
}

static void find_hemmed_in(Reading *reading) {
    const Board *board = reading->board;
    bool seen[MAX_POINTS] = {0}, has_room[MAX_POINTS] = {0};
    for (int start = 0; start < board_points(board); start++) {
        if (board->stone[start] != EMPTY || seen[start])
            continue;
        Point space[MAX_POINTS];
        unsigned borders;
        int length = flood_region(board->size, board->stone, start, seen, space, &borders);
        for (int i = 0; length > LARGEST_SPACE && i < length; i++) {
            Neighbours around = neighbours_of(board->size, space[i]);
            for (int j = 0; j < around.count; j++)
                if (board->stone[around.at[j]] != EMPTY)
                    has_room[board->head[around.at[j]]] = true;
        }
    }
    for (int point = 0; point < board_points(board); point++)
        reading->hemmed_in[point] = board->stone[point] != EMPTY && reading->safe[point] == EMPTY &&
                                    !has_room[board->head[point]] &&
                                    chain_liberties(board, point) <= MOST_LIBERTIES;
}

static bool find_rivals(const Reading *reading, Fight *fight) {
    const Board *board = reading->board;
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(board, fight->head, liberties);
    bool seen[MAX_POINTS] = {0}, any = false;
    for (int i = 0; i < count; i++) {
        Point space[MAX_POINTS];
        unsigned borders;
        int length = flood_region(board->size, board->stone, liberties[i], seen, space, &borders);
        for (int j = 0; j < length; j++) {
            Neighbours chains =
                board_chains_beside(board, space[j], opponent(board->stone[fight->head]));
            for (int k = 0; k < chains.count; k++)
                any |= fight->rival[chains.at[k]] = reading->hemmed_in[chains.at[k]];
        }
    }
    return any;
}

/* Whether the chain has no liberty but those of a fighting chain of its colour, and so shares its
 * fate. */
static bool breathes_with_fighters(const Board *board, const Fight *fight, Point stone) {
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(board, stone, liberties);
    bool is_shared = true;
    for (int i = 0; is_shared && i < count; i++) {
        Neighbours chains = board_chains_beside(board, liberties[i], board->stone[stone]);
        is_shared = false;
        for (int j = 0; j < chains.count; j++)
            is_shared |= chains.at[j] == fight->head || fight->rival[chains.at[j]];
    }
    return is_shared;
}

/* Living chains with room are walls. If that leaves too much to read, so are those that the network
 * is sure of, but for the rivals and their groups. */
static bool find_zone(const Reading *reading, Fight *fight, bool is_complete) {
    const Board *board = reading->board;
    bool walls[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY || reading->status->dead[point])
            continue;
        walls[point] =
            !reading->hemmed_in[point] ||
            (!is_complete && !fight->rival[board->head[point]] && !reading->status->seki[point] &&
             own_share(reading, point) > FIRM && !breathes_with_fighters(board, fight, point));
    }
    fight->is_complete = is_complete;
    return zone_around(board, fight->head, walls, &fight->zone) <=
           (is_complete ? EASY_ZONE : LARGEST_ZONE);
}

static Answer ask(const Board *board, Fight *fight, Goal goal, Colour first, Colour ko_winner) {
    Colour owner = board->stone[fight->head],
           prover = goal == GOAL_SECURE ? owner : opponent(owner);
    Question question = {goal,        prover,         first,
                         fight->head, .ko = NO_POINT, .prover_wins_kos = ko_winner == prover};
    return solve(board, &fight->zone, &question, &fight->budget);
}

/* Both of these begin with the question that most likely confirms the network, and is quickest. */
static Life read_dying(const Board *board, Fight *fight, bool is_doubted) {
    Colour owner = board->stone[fight->head], enemy = opponent(owner);
    Answer captured = ask(board, fight, GOAL_CAPTURE, owner, enemy);
    if (captured == ANSWER_YES && is_doubted &&
        ask(board, fight, GOAL_CAPTURE, owner, owner) == ANSWER_NO)
        return LIFE_UNCLEAR;
    if (captured != ANSWER_NO)
        return captured == ANSWER_YES ? LIFE_UNREAD : LIFE_UNCLEAR;
    bool may_secure = ask(board, fight, GOAL_SECURE, owner, owner) != ANSWER_NO;
    if (ask(board, fight, GOAL_CAPTURE, enemy, enemy) == ANSWER_NO)
        return may_secure ? LIFE_UNSETTLED : LIFE_SEKI;
    return may_secure ? LIFE_SAVABLE : LIFE_UNSETTLED;
}

static Life read_living(const Board *board, Fight *fight) {
    Colour owner = board->stone[fight->head], enemy = opponent(owner);
    Answer secures = ask(board, fight, GOAL_SECURE, owner, owner);
    if (secures != ANSWER_NO)
        return secures == ANSWER_YES ? LIFE_SECURE : LIFE_UNCLEAR;
    if (ask(board, fight, GOAL_CAPTURE, enemy, enemy) == ANSWER_NO)
        return LIFE_SEKI;
    bool may_die = fight->is_complete && chain_length(board, fight->head) >= SMALLEST_DEAD;
    return may_die && ask(board, fight, GOAL_CAPTURE, owner, owner) == ANSWER_YES ? LIFE_DEAD
                                                                                  : LIFE_UNCLEAR;
}

static void set_life(Reading *reading, Point head, Life life) {
    const Board *board = reading->board;
    Point points[MAX_POINTS];
    int count = chain_list_stones(board, head, points);
    Colour keeper = life == LIFE_DEAD ? opponent(board->stone[head]) : board->stone[head];
    for (int i = 0; i < count; i++) {
        reading->status->dead[points[i]] = life == LIFE_DEAD;
        reading->status->seki[points[i]] = life == LIFE_SEKI;
        reading->status->ownership[points[i]] =
            life == LIFE_UNSETTLED ? 0 : (float)colour_sign(keeper);
    }
    count = life == LIFE_UNSETTLED ? chain_list_liberties(board, head, points) : 0;
    for (int i = 0; i < count; i++)
        reading->status->ownership[points[i]] = 0;
}

/* Whether a stone of `colour` on `point` is harmless: its chain can still not be captured. */
static bool can_fill(const Board *board, Fight *fight, Colour colour, Point point) {
    if (board_is_suicide(board, colour, point))
        return false;
    Board after = *board;
    Point ko = ko_after(&after, point, board_play(&after, colour, point));
    Question question = {GOAL_CAPTURE, opponent(colour), opponent(colour), point, .ko = ko};
    return solve(&after, &fight->zone, &question, &fight->budget) == ANSWER_NO;
}

/* A liberty that either side can fill is a point still to be taken, and is left unmarked. */
static void mark_shared_liberties(Reading *reading, Fight *fight) {
    const Board *board = reading->board;
    Colour owner = board->stone[fight->head];
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(board, fight->head, liberties);
    for (int i = 0; i < count; i++) {
        Point point = liberties[i];
        Neighbours chains = board_chains_beside(board, point, opponent(owner));
        bool is_shared = false;
        for (int j = 0; j < chains.count; j++)
            is_shared |= reading->status->seki[chains.at[j]];
        if (is_shared && !reading->status->seki[point] && !can_fill(board, fight, owner, point) &&
            !can_fill(board, fight, opponent(owner), point)) {
            reading->status->seki[point] = true;
            reading->status->ownership[point] = 0;
        }
    }
}

/* A rival in a seki is part of it unless it is secure, or its captor loses nothing by taking it. */
static void settle_rival(Reading *reading, Fight *fight, Point rival) {
    const Board *board = reading->board;
    Colour colour = board->stone[rival];
    Question secures = {GOAL_SECURE, colour, opponent(colour), rival, .ko = NO_POINT};
    if (solve(board, &fight->zone, &secures, &fight->budget) == ANSWER_YES)
        return;
    Board after = *board;
    Point liberties[MAX_POINTS];
    int count = chain_list_liberties(board, rival, liberties), filled = 0;
    while (filled < count && !board_is_suicide(&after, opponent(colour), liberties[filled]))
        board_play(&after, opponent(colour), liberties[filled++]);
    Question captures = {GOAL_CAPTURE, opponent(colour), colour, rival, .ko = NO_POINT};
    Question avenges = {GOAL_CAPTURE, colour, colour, fight->head, .ko = NO_POINT};
    bool is_lost = filled == count &&
                   solve(board, &fight->zone, &captures, &fight->budget) == ANSWER_YES &&
                   solve(&after, &fight->zone, &avenges, &fight->budget) == ANSWER_NO;
    if (!is_lost)
        set_life(reading, rival, LIFE_SEKI);
}

/* A seki may take in more chains of the same colour, which the network then also calls dead. */
static void settle_ally(Reading *reading, Fight *fight, Point ally) {
    Colour enemy = opponent(reading->board->stone[ally]);
    Question question = {GOAL_CAPTURE, enemy, enemy, ally, .ko = NO_POINT, .prover_wins_kos = true};
    if (solve(reading->board, &fight->zone, &question, &fight->budget) == ANSWER_NO) {
        set_life(reading, ally, LIFE_SEKI);
        reading->read[ally] = true;
    }
}

static void settle_seki(Reading *reading, Fight *fight) {
    const Board *board = reading->board;
    const Status *status = reading->status;
    for (int head = 0; head < board_points(board); head++) {
        if (board->stone[head] == EMPTY || board->head[head] != head || status->seki[head] ||
            fight->zone.wall[head] != EMPTY)
            continue;
        if (fight->rival[head] && !(reading->read[head] && status->dead[head])) {
            settle_rival(reading, fight, head);
            reading->read[head] = true;
        } else if (board->stone[head] == board->stone[fight->head] && status->dead[head]) {
            settle_ally(reading, fight, head);
        }
    }
    mark_shared_liberties(reading, fight);
}

static void apply_life(Reading *reading, Fight *fight, Life life) {
    float share = own_share(reading, fight->head);
    if (life == LIFE_SEKI || life == LIFE_DEAD || life == LIFE_UNSETTLED)
        set_life(reading, fight->head, life);
    else if ((life == LIFE_UNCLEAR || life == LIFE_SAVABLE) && share < 0 && share > -DOUBT)
        set_life(reading, fight->head, LIFE_UNSETTLED);
    if (life == LIFE_SEKI)
        settle_seki(reading, fight);
    for (int head = 0; head < board_points(reading->board) && life != LIFE_SECURE; head++) {
        if (!fight->rival[head] || reading->read[head])
            continue;
        if (life == LIFE_DEAD)
            set_life(reading, head, LIFE_SECURE);
        reading->read[head] = !reading->status->dead[head];
    }
}

static Point longest_unread(const Reading *reading) {
    const Board *board = reading->board;
    Point longest = NO_POINT;
    for (int point = 0; point < board_points(board); point++)
        if (reading->hemmed_in[point] && board->head[point] == point && !reading->read[point] &&
            (longest == NO_POINT || board->length[point] > board->length[longest]))
            longest = point;
    return longest;
}

/* A chain that the network is sure of gets less time: there the reading seldom changes anything. */
static void grant_budget(Reading *reading, Fight *fight) {
    int wanted = fabsf(own_share(reading, fight->head)) > FIRM ? FIRM_BUDGET : CHAIN_BUDGET;
    reading->budget += fight->budget;
    fight->budget = wanted < reading->budget ? wanted : reading->budget;
    reading->budget -= fight->budget;
}

static void read_chain(Reading *reading, Point head) {
    const Board *board = reading->board;
    Fight fight = {.head = head};
    if (!find_rivals(reading, &fight))
        return;
    if (!find_zone(reading, &fight, true) && !find_zone(reading, &fight, false)) {
        apply_life(reading, &fight, LIFE_UNREAD);
        return;
    }
    grant_budget(reading, &fight);
    Life life = reading->status->dead[head]
                    ? read_dying(board, &fight, own_share(reading, head) > -DOUBT)
                    : read_living(board, &fight);
    grant_budget(reading, &fight);
    apply_life(reading, &fight, life);
    reading->budget += fight.budget;
}

void read_standoffs(const Board *board, const uint8_t *safe, Status *status) {
    Reading reading = {.board = board,
                       .status = status,
                       .safe = safe,
                       .budget = BOARD_BUDGET + BUDGET_A_POINT * board_points(board)};
    find_hemmed_in(&reading);
    for (Point head; (head = longest_unread(&reading)) != NO_POINT;) {
        reading.read[head] = true;
        read_chain(&reading, head);
    }
}
