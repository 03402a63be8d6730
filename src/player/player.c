#include "player/player.h"

#include <math.h>
#include <stdlib.h>

#include "player/attention.h"
#include "player/capture_go.h"
#include "player/closing.h"
#include "player/mirror.h"

struct Player {
    Search *search;
    Random random;
    Game game;
    Colour colour;
    Rung rung;
    int visits_before, budget, least_visits;
    bool may_stop_early;
    Candidate candidates[MAX_POINTS + 1];
};

Player *player_new(Search *search, uint64_t seed) {
    Player *player = calloc(1, sizeof *player);
    if (player) {
        player->search = search;
        player->random.state = scramble(seed + 1);
    }
    return player;
}

void player_free(Player *player) {
    free(player);
}

void player_start(Player *player, const Game *game, Colour colour, Strength strength) {
    player->game = *game;
    player->colour = colour;
    player->rung = rung_at(strength.rung);
    player->may_stop_early = strength.rung == RUNG_HARD && strength.visits == 0;
    player->budget = strength.visits > 0 ? strength.visits : player->rung.visits;
    if (player->may_stop_early && strength.timed)
        player->budget = MAX_VISITS;
    player->least_visits =
        strength.patient && player->may_stop_early ? rung_at(RUNG_HARD - 1).visits : 0;
    /* A hint or a longer think on this search must not make a lower rung stronger. */
    if (strength.rung < RUNG_HARD)
        search_clear(player->search);
    search_start(player->search, game, colour);
    player->visits_before = search_visits(player->search);
}

int player_visits_wanted(const Player *player, int affordable) {
    int done = search_visits(player->search) - player->visits_before;
    int owed = player->least_visits - search_visits(player->search);
    if (affordable < owed)
        affordable = owed;
    int left = player->budget - done < affordable ? player->budget - done : affordable;
    if (done == 0)
        return left > 1 ? left : 1;
    if (left < 0 || (player->may_stop_early && search_visit_gap(player->search) > left))
        return 0;
    return left;
}

/* In the opening, any move that is about as good as the best may be played, so that games differ.
 */
static void vary_opening(Player *player, int count) {
    Candidate *candidates = player->candidates, best = candidates[0];
    Count now;
    game_count(&player->game, &now);
    const Rules *rules = &player->game.rules;
    if (now.stones[BLACK] + now.stones[WHITE] - rules->handicap >= rules->size * 2 / 3)
        return;
    int chosen = 0;
    float total = 0;
    for (int i = 0; i < count; i++) {
        const Candidate *move = &candidates[i];
        float share =
            best.visits > 0 ? (float)move->visits / (float)best.visits : move->prior / best.prior;
        if (share < 0.25f || move->estimate.win < best.estimate.win - 0.02f ||
            move->estimate.lead < best.estimate.lead - 0.5f)
            continue;
        total += share;
        if (random_unit(&player->random) * total < share)
            chosen = i;
    }
    candidates[0] = candidates[chosen];
    candidates[chosen] = best;
}

/* A cheap test that spares most moves the reading of the ending. */
static bool is_far_from_end(const Player *player, int count) {
    if (player->candidates[0].point == PASS || game_passes(&player->game) > 0)
        return false;
    for (int i = 0; i < count; i++)
        if (player->candidates[i].point == PASS && player->candidates[i].prior > 0.01f)
            return false;
    float ownership[MAX_POINTS];
    search_ownership(player->search, ownership);
    const Board *board = &player->game.board;
    int undecided = 0;
    for (int point = 0; point < board_points(board); point++)
        undecided += board->stone[point] == EMPTY && fabsf(ownership[point]) < 0.6f;
    return undecided > board->size;
}

static bool is_hopeless(const Player *player, Estimate estimate) {
    const Game *game = &player->game;
    int points = board_points(&game->board);
    if (rules_is_capture_go(&game->rules) || game->move_count < points * 2 / 5 ||
        estimate.win > 0.01f)
        return false;
    return estimate.lead < -(8 + (float)points / 10);
}

static Point choose_move(Player *player, Evaluator *evaluator, int count) {
    const Game *game = &player->game;
    if (rules_is_capture_go(&game->rules))
        return capture_go_choose(game, player->colour, player->rung, &player->random,
                                 player->candidates, count);
    Point answer = mirror_break(game, player->colour, &player->random);
    if (answer != NO_POINT)
        return answer;
    if (is_far_from_end(player, count))
        return player->candidates[0].point;
    Ending ending;
    ending_read(evaluator, game, player->colour, &ending);
    return closing_choose(player->search, evaluator, game, player->colour, &ending,
                          player->candidates, count);
}

Decision player_decide(Player *player, Evaluator *evaluator) {
    Search *search = player->search;
    const Game *game = &player->game;
    if (search_visits(search) == player->visits_before)
        search_run(search, evaluator, 1, NULL);
    int count = search_candidates(search, player->candidates, MAX_POINTS + 1);
    Estimate estimate = player->candidates[0].estimate;
    if (player->rung.attention > 0)
        attention_reorder(game, player->colour, player->rung, &player->random, player->candidates,
                          count);
    else
        vary_opening(player, count);
    return (Decision){choose_move(player, evaluator, count), estimate,
                      is_hopeless(player, estimate)};
}

Decision player_move(Player *player, Evaluator *evaluator, const Game *game, Colour colour,
                     Strength strength) {
    enum { SLICE = 32 };
    strength.timed = false;
    player_start(player, game, colour, strength);
    for (int wanted; (wanted = player_visits_wanted(player, MAX_VISITS)) > 0;)
        search_run(player->search, evaluator, wanted < SLICE ? wanted : SLICE, NULL);
    return player_decide(player, evaluator);
}
