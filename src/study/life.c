#include "study/life.h"

#include "study/proof.h"
#include "tactics/safe.h"

enum {
    LONGEST_REACH = 6,
    LARGEST_ARENA = 16, /* in empty points */
    ARENAS_TRIED = 2,   /* of each kind */
    BUDGET = 60000,     /* positions, for each prospect */
};

/* What the network expects if the owner moves first. It only chooses where to read. */
typedef struct {
    bool strong[MAX_POINTS]; /* the attacker's chains that live */
    bool lost[MAX_POINTS];   /* points that will not be the owner's */
} Surroundings;

static void survey(const Forecaster *forecaster, const Position *position, Surroundings *around) {
    static const float OWNED = 0.3f;
    const Board *board = &position->board;
    Evaluation seen;
    forecast_look(forecaster, position, &seen);
    float by_head[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] == opponent(forecaster->owner))
            by_head[board->head[point]] += seen.ownership[point];
    for (int point = 0; point < board_points(board); point++) {
        around->strong[point] =
            board->stone[point] == opponent(forecaster->owner) && by_head[board->head[point]] < 0;
        around->lost[point] = seen.ownership[point] < OWNED;
    }
}

/* From the largest arena that can be read, since a smaller one is sooner read but proves less. */
static bool prove_nearby(const Forecaster *forecaster, const bool *strong, const bool *barred,
                         const Position *start, int *budget, Prospect *prospect) {
    int smaller_than = LARGEST_ARENA + 1, tried = 0;
    for (int reach = LONGEST_REACH; reach > 0 && tried < ARENAS_TRIED; reach--) {
        Arena arena;
        arena_around(&start->board, forecaster->target, strong, barred, reach, &arena);
        if (arena.empty >= smaller_than)
            continue;
        if (prove_in_arena(forecaster, &arena, start, budget, prospect))
            return true;
        if (arena.is_closed)
            break;
        smaller_than = arena.empty;
        tried++;
    }
    return false;
}

static void read_prospect(const Forecaster *forecaster, const Surroundings *around,
                          const Position *start, Prospect *prospect) {
    static const bool NONE[MAX_POINTS];
    int budget = BUDGET;
    if (prove_nearby(forecaster, around->strong, NONE, start, &budget, prospect)) {
        /* A chase needs no wall. */
        Prospect chased;
        if (prospect->certainty != CERTAINTY_PROVED &&
            prove_by_chase(start, forecaster->target, &chased))
            *prospect = chased;
    } else if (!prove_by_chase(start, forecaster->target, prospect) &&
               !prove_nearby(forecaster, around->strong, around->lost, start, &budget, prospect)) {
        forecast_fight(forecaster, start, prospect);
    }
}

static bool survives(const Prospect *prospect) {
    return prospect->status == LIFE_ALIVE || prospect->status == LIFE_SEKI;
}

/* The owner may always pass, so it is never worse off for moving first. Where the two prospects
 * say otherwise, the surer one stands for both. */
static void reconcile(Prospect *defended, Prospect *attacked) {
    bool clash = (survives(attacked) && !survives(defended)) ||
                 (defended->status == LIFE_DEAD && attacked->status != LIFE_DEAD);
    if (!clash)
        return;
    if (attacked->certainty > defended->certainty && survives(attacked)) {
        *defended = *attacked;
        defended->length = 0;
    } else if (defended->certainty > attacked->certainty && defended->status == LIFE_DEAD) {
        *attacked = *defended;
        attacked->length = 0;
    } else {
        Prospect *doubted = attacked->certainty > defended->certainty ? defended : attacked;
        *doubted = (Prospect){LIFE_UNCLEAR, CERTAINTY_ESTIMATED};
    }
}

static void sum_up(const Prospect *defended, const Prospect *attacked, Life *life) {
    life->certainty =
        attacked->certainty < defended->certainty ? attacked->certainty : defended->certainty;
    if (survives(attacked) && survives(defended)) {
        life->status = defended->status == LIFE_SEKI ? LIFE_SEKI : LIFE_ALIVE;
        if (attacked->status == LIFE_ALIVE)
            life->certainty = attacked->certainty;
    } else if (defended->status == LIFE_DEAD && attacked->status == LIFE_DEAD) {
        life->status = LIFE_DEAD;
        life->certainty = defended->certainty;
    } else if (defended->status == LIFE_UNCLEAR || attacked->status == LIFE_UNCLEAR) {
        life->status = LIFE_UNCLEAR;
    } else {
        bool is_ko = defended->status == LIFE_KO && attacked->status == LIFE_KO;
        life->status = is_ko ? LIFE_KO : LIFE_UNSETTLED;
    }
}

void life_read(const Game *game, Point target, Evaluator *evaluator, Life *life) {
    Colour owner = game->board.stone[target], attacker = opponent(owner);
    Prospect *defended = &life->first[owner], *attacked = &life->first[attacker];
    uint8_t safe[MAX_POINTS];
    safe_points(&game->board, safe);
    *life = (Life){0};
    if (safe[target] != EMPTY) {
        LifeStatus status = safe[target] == owner ? LIFE_ALIVE : LIFE_DEAD;
        *defended = *attacked = (Prospect){status, CERTAINTY_PROVED};
    } else {
        Position start;
        position_init(&start, game, owner);
        start.passes = 0;
        Forecaster forecaster = forecaster_of(evaluator, &start, target);
        Surroundings around = {0};
        survey(&forecaster, &start, &around);
        read_prospect(&forecaster, &around, &start, defended);
        position_init(&start, game, attacker);
        start.passes = 0;
        read_prospect(&forecaster, &around, &start, attacked);
        reconcile(defended, attacked);
    }
    sum_up(defended, attacked, life);
}
