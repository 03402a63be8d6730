#include "mistakes/finder.h"

#include <math.h>
#include <stdlib.h>

enum { GLANCE_VISITS = 8, MOST_JUDGED = 8 };

/* A side's next move after a mistake mostly belongs to the same fight. */
enum { SAME_FIGHT = 4 };

/* In points. A loss for which the coach has no words may be noise, unless it is large. */
static const float SUSPECT_LOSS = 2, LEAST_LOSS = 4, LEAST_UNEXPLAINED_LOSS = 8;

void finder_init(Finder *finder, const Game *game, Colour colour) {
    *finder = (Finder){*game, colour};
    if (rules_is_capture_go(&game->rules))
        finder->glanced = game->move_count;
}

static Judgement judge_move(const Finder *finder, const Coach *coach, int number,
                            float least_loss) {
    Game game = finder->game;
    game_rewind(&game, number);
    return coach_judge_strictly(coach, &game, least_loss);
}

static void glance(Finder *finder, const Coach *coach) {
    int index = finder->glanced++;
    Coach hasty = {coach->search, coach->evaluator, GLANCE_VISITS};
    if (finder->game.moves[index].colour == finder->colour)
        finder->suspicion[index] = judge_move(finder, &hasty, index + 1, INFINITY).loss;
}

/* The number of the move; 0 if there is none. */
static int next_suspect(const Finder *finder) {
    int worst = 0;
    for (int i = 1; i < finder->game.move_count; i++)
        if (finder->suspicion[i] > finder->suspicion[worst])
            worst = i;
    return finder->suspicion[worst] >= SUSPECT_LOSS ? worst + 1 : 0;
}

/* While both sides overlook one point, each move is the same mistake again. */
static bool is_known(const Finder *finder, Point better) {
    for (int i = 0; i < finder->fault_count; i++)
        if (finder->faults[i].slip.better == better)
            return true;
    return false;
}

static void keep(Finder *finder, Fault fault) {
    int place = finder->fault_count++;
    for (; place > 0 && finder->faults[place - 1].slip.loss < fault.slip.loss; place--)
        finder->faults[place] = finder->faults[place - 1];
    finder->faults[place] = fault;
    for (int i = 0; i < finder->game.move_count; i++)
        if (abs(i + 1 - fault.slip.number) < SAME_FIGHT)
            finder->suspicion[i] = 0;
}

static void examine(Finder *finder, const Coach *coach, int number) {
    finder->judged++;
    finder->suspicion[number - 1] = 0;
    Judgement judgement = judge_move(finder, coach, number, LEAST_LOSS);
    if (!judgement.costly || is_known(finder, judgement.better.move) ||
        (!reason_has_words(judgement.fault.code) && judgement.loss < LEAST_UNEXPLAINED_LOSS))
        return;
    Slip slip = {number, judgement.played, judgement.better.move, judgement.loss};
    keep(finder, (Fault){slip, judgement.fault.code});
}

bool finder_step(Finder *finder, const Coach *coach) {
    if (finder->glanced < finder->game.move_count) {
        glance(finder, coach);
        return true;
    }
    int number = next_suspect(finder);
    if (number == 0 || finder->judged == MOST_JUDGED || finder->fault_count == MAX_FAULTS)
        return false;
    examine(finder, coach, number);
    return true;
}

float finder_progress(const Finder *finder) {
    const float glancing = 0.4f;
    return glancing * (float)(finder->glanced + 1) / (float)(finder->game.move_count + 1) +
           (1 - glancing) * (float)finder->judged / MOST_JUDGED;
}

/* The answer to a puzzle is a stone on the board. */
int finder_slips(const Finder *finder, Slip slips[MAX_SLIPS]) {
    int count = 0;
    for (int i = 0; i < finder->fault_count && count < MAX_SLIPS; i++) {
        Slip slip = finder->faults[i].slip;
        if (slip.better == PASS)
            continue;
        int place = count++;
        for (; place > 0 && slips[place - 1].number > slip.number; place--)
            slips[place] = slips[place - 1];
        slips[place] = slip;
    }
    return count;
}
