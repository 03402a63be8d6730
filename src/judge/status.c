#include "judge/status.h"

#include <math.h>
#include <string.h>

#include "judge/playouts.h"
#include "judge/standoff.h"
#include "net/komi.h"
#include "rules/ruleset.h"
#include "tactics/safe.h"

static void ask_network(Evaluator *evaluator, const Game *game, Status *status) {
    const Board *board = &game->board;
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        Position position;
        position_without_history(&position, game, colour);
        float shown = komi_to_show(evaluator, &position);
        float share = (float)colour_sign(colour) / (2 * SYMMETRIES);
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            Evaluation evaluation;
            evaluator_run_showing(evaluator, &position, shown, symmetry, &evaluation);
            status->lead += share * evaluation.lead;
            status->turn_value += evaluation.lead / SYMMETRIES;
            for (int point = 0; point < board_points(board); point++)
                status->ownership[point] += share * evaluation.ownership[point];
        }
    }
}

static void trust_safe_points(const Board *board, const uint8_t *safe, Status *status) {
    for (int point = 0; point < board_points(board); point++)
        if (safe[point] != EMPTY)
            status->ownership[point] = (float)colour_sign(safe[point]);
}

static void judge_chain(const Board *board, Point head, Status *status) {
    Point stones[MAX_POINTS];
    int count = chain_list_stones(board, head, stones);
    float mean = 0;
    for (int i = 0; i < count; i++)
        mean += status->ownership[stones[i]] / (float)count;
    for (int i = 0; i < count; i++) {
        status->ownership[stones[i]] = mean;
        status->dead[stones[i]] = mean * (float)colour_sign(board->stone[head]) < 0;
    }
}

static void judge_chains(const Board *board, Status *status) {
    for (int point = 0; point < board_points(board); point++)
        if (board->stone[point] != EMPTY && board->head[point] == point)
            judge_chain(board, point, status);
}

static void read_rectangle(const Game *game, Status *status) {
    ownership_by_playouts(&game->board, status->ownership);
    judge_chains(&game->board, status);
    Count count;
    game_count_without(game, status->dead, &count);
    status->lead = (float)count_margin_halves(&count) / 2;
    Rules by_territory = rules_under(&game->rules, RULESET_JAPANESE);
    count_board(&game->board, &by_territory, status->dead, &count);
    for (int point = 0; point < board_points(&game->board); point++)
        status->seki[point] =
            count.seki[point] && game->board.stone[point] != EMPTY && !status->dead[point];
}

void status_read(Evaluator *evaluator, const Game *game, Status *status) {
    const Board *board = &game->board;
    memset(status, 0, sizeof *status);
    if (!rules_check_square(&game->rules, NULL)) {
        read_rectangle(game, status);
        return;
    }
    ask_network(evaluator, game, status);
    status->turn_value = fmaxf(status->turn_value, 0);
    uint8_t safe[MAX_POINTS];
    safe_points(board, safe);
    trust_safe_points(board, safe, status);
    judge_chains(board, status);
    read_standoffs(board, safe, status);
}
