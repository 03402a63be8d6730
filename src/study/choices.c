/* The search spends nearly all of its visits on its favourite, which would leave the cost of any
 * other move a guess. So every third visit goes to the shown move that has had the fewest. */
#include "study/choices.h"

#include <math.h>

enum {
    VISITS_9X9 = 6000, /* other sizes get as many as take the same time */
    PROBE_EVERY = 3,
    /* Two looks: the position after the move, and one reply. */
    LEAST_VISITS = 2,
};

static bool is_among(const Point *points, int count, Point point) {
    while (count > 0 && points[count - 1] != point)
        count--;
    return count > 0;
}

void choices_start(Choices *choices, const Game *game, Colour to_move, const Point *tried,
                   int tried_count, Search *search) {
    int points = board_points(&game->board);
    review_position_init(&choices->position, game, to_move, true);
    choices->visits = choices->tried_count = 0;
    choices->enough = points > 81 ? VISITS_9X9 * 81 / points : VISITS_9X9;
    for (int i = 0; i < tried_count && choices->tried_count < MAX_TRIED; i++)
        if (tried[i] >= 0 && game_check(game, to_move, tried[i]).legality == MOVE_LEGAL &&
            !is_among(choices->tried, choices->tried_count, tried[i]))
            choices->tried[choices->tried_count++] = tried[i];
    if (choices->position.ended == END_NONE)
        search_start_agreed(search, &choices->position.game, to_move);
}

static int list_shown(const Choices *choices, Search *search, Evaluator *evaluator,
                      Candidate *shown) {
    int count = search_candidates(search, shown, ENGINE_CHOICES);
    Point listed[ENGINE_CHOICES];
    for (int i = 0; i < count; i++)
        listed[i] = shown[i].point;
    for (int i = 0, own = count; i < choices->tried_count; i++)
        if (!is_among(listed, own, choices->tried[i]))
            shown[count++] = search_probe(search, evaluator, choices->tried[i], 1);
    return count;
}

static void probe_least_known(const Choices *choices, Search *search, Evaluator *evaluator) {
    Candidate shown[MAX_CHOICES];
    int count = list_shown(choices, search, evaluator, shown);
    const Candidate *least = shown;
    for (const Candidate *other = shown; other < shown + count; other++)
        if (other->visits < least->visits)
            least = other;
    search_probe(search, evaluator, least->point, least->visits + 1);
}

bool choices_visit(Choices *choices, Search *search, Evaluator *evaluator) {
    if (choices->position.ended != END_NONE || choices->visits == choices->enough)
        return false;
    if (++choices->visits % PROBE_EVERY == 0)
        probe_least_known(choices, search, evaluator);
    else
        search_run(search, evaluator, 1, NULL);
    return true;
}

static Choice priced(const Candidate *candidate, const Candidate *best) {
    float cost = fmaxf(0, roundf(10 * (best->estimate.lead - candidate->estimate.lead)) / 10);
    Choice choice = {*candidate, cost, candidate == best ? GRADE_BEST : GRADE_GOOD};
    for (Grade grade = GRADE_INACCURACY; grade < GRADES; grade++)
        if (cost >= grade_threshold(grade))
            choice.grade = grade;
    return choice;
}

static void insert_by_cost(ChoicesReading *reading, Choice choice) {
    int at = reading->count++;
    for (; at > 0 && reading->at[at - 1].cost > choice.cost; at--)
        reading->at[at] = reading->at[at - 1];
    reading->at[at] = choice;
}

void choices_read(const Choices *choices, Search *search, Evaluator *evaluator,
                  ChoicesReading *reading) {
    *reading = (ChoicesReading){.progress = 1};
    review_position_read(&choices->position, search, &reading->step);
    if (choices->position.ended != END_NONE)
        return;
    reading->progress = (float)choices->visits / (float)choices->enough;
    Candidate shown[MAX_CHOICES];
    int count = list_shown(choices, search, evaluator, shown);
    for (int i = 0; i < count && shown[0].visits >= LEAST_VISITS; i++)
        if (shown[i].visits >= LEAST_VISITS)
            insert_by_cost(reading, priced(&shown[i], shown));
}
