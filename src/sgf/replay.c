#include "sgf/replay.h"

#include <stdlib.h>
#include <string.h>

#include "sgf/info.h"
#include "sgf/points.h"

static void restart(SgfPosition *position, const uint8_t *stones) {
    Game *game = &position->game;
    position->earlier_moves += game->move_count;
    for (Colour colour = BLACK; colour <= WHITE; colour++)
        position->earlier_captures[colour] += game->captures[colour];
    Rules rules = game->rules;
    Board board;
    board_arrange(&board, rules.size, stones);
    game_init_from(game, &rules, &board, position->to_move);
    memcpy(game->earlier_captures, position->earlier_captures, sizeof game->earlier_captures);
}

static void set_turn(SgfPosition *position, Colour colour) {
    position->to_move = colour;
    if (position->game.move_count == 0)
        position->game.first_to_move = colour;
}

static void apply_setup(const SgfNode *node, SgfPosition *position, SgfProblems *problems) {
    const Board *board = &position->game.board;
    uint8_t stones[MAX_POINTS];
    memcpy(stones, board->stone, sizeof stones);
    bool all_fit = sgf_mark_setup(node, board->size, stones);
    for (int point = 0; board->columns != board->rows && point < board_points(board); point++)
        if (stones[point] != EMPTY && !board_has_point(board, (Point)point))
            stones[point] = EMPTY, all_fit = false;
    if (!all_fit)
        sgf_report(problems, (SgfProblem){SGF_BAD_POINT, .move = sgf_move_number(position)});
    if (memcmp(stones, board->stone, board_points(board)) == 0)
        return;
    restart(position, stones);
    position->last_mover = EMPTY;
    if (position->earlier_moves == 0 && position->game.rules.handicap > 0)
        set_turn(position, WHITE);
}

/* Reports what is wrong with the moment of a move. */
static void check_turn(SgfPosition *position, Move move, SgfProblems *problems) {
    Game *game = &position->game;
    SgfProblem problem = {.move = sgf_move_number(position) + 1};
    if (position->restores_territory)
        game_resume(game);
    else
        game_resume_unrestored(game);
    bool is_handicap = move.colour == BLACK && problem.move <= game->rules.handicap;
    if (move.point != PASS && game_passes(game) >= 2)
        problem.fault = SGF_MOVE_AFTER_END;
    else if (move.colour == position->last_mover && !is_handicap)
        problem.fault = SGF_MOVE_OUT_OF_TURN;
    else
        return;
    sgf_report(problems, problem);
}

static void apply_move(SgfPosition *position, Move move, SgfProblems *problems) {
    Game *game = &position->game;
    SgfProblem problem = {.move = sgf_move_number(position) + 1};
    if (game->move_count == MAX_MOVES)
        restart(position, game->board.stone);
    set_turn(position, move.colour);
    Verdict verdict = game_force(game, move.colour, move.point);
    if (verdict.legality == MOVE_OFF_BOARD) {
        problem.fault = SGF_MOVE_OFF_BOARD;
        game_force(game, move.colour, PASS);
    } else if (verdict.legality == MOVE_OCCUPIED) {
        problem.fault = SGF_MOVE_OCCUPIED;
        uint8_t stones[MAX_POINTS];
        memcpy(stones, game->board.stone, sizeof stones);
        stones[move.point] = EMPTY;
        restart(position, stones);
        game_force(game, move.colour, move.point);
    } else if (verdict.legality == MOVE_REPEATS) {
        problem.fault = SGF_MOVE_REPEATS;
        problem.number = position->earlier_moves + verdict.repeats;
    } else {
        problem.fault = SGF_MOVE_SUICIDE;
    }
    if (verdict.legality != MOVE_LEGAL)
        sgf_report(problems, problem);
    position->last_mover = move.colour;
    position->to_move = opponent(move.colour);
}

void sgf_step(const SgfNode *node, SgfPosition *position, SgfProblems *problems) {
    int size = position->game.rules.size;
    apply_setup(node, position, problems);
    Move move = sgf_move(node, size);
    if (move.colour != EMPTY) {
        check_turn(position, move, problems);
        apply_move(position, move, problems);
    }
    Colour named = colour_parse(sgf_text(node, "PL"));
    if (named != EMPTY)
        position->last_mover = EMPTY;
    else if (position->last_mover == EMPTY && node->child)
        named = sgf_move(node->child, size).colour;
    if (named != EMPTY)
        set_turn(position, named);
}

bool sgf_replay(const SgfNode *node, SgfPosition *position, SgfProblems *problems) {
    int length = 1;
    for (const SgfNode *above = node->parent; above; above = above->parent)
        length++;
    const SgfNode **path = malloc(length * sizeof(SgfNode *));
    if (!path)
        return false;
    for (int i = length - 1; i >= 0; i--, node = node->parent)
        path[i] = node;
    SgfInfo info;
    sgf_info(path[0], &info);
    Board empty;
    board_init(&empty, info.rules.size);
    memset(position, 0, sizeof *position);
    position->to_move = BLACK;
    position->restores_territory = info.restores_territory;
    game_init_from(&position->game, &info.rules, &empty, BLACK);
    for (int i = 0; i < length; i++)
        sgf_step(path[i], position, problems);
    free(path);
    return true;
}

void sgf_hand_over(SgfPosition *position) {
    const Game *game = &position->game;
    if (game_phase(game) == PHASE_PLAYING && game_to_move(game) != position->to_move)
        restart(position, game->board.stone);
}

/* A stone in the other side's territory was agreed to be dead. */
static void restore_agreement(const SgfNode *last, Game *game) {
    const Board *board = &game->board;
    uint8_t territory[MAX_POINTS] = {EMPTY};
    sgf_mark_points(last, "TB", board->size, territory, BLACK);
    sgf_mark_points(last, "TW", board->size, territory, WHITE);
    bool dead[MAX_POINTS] = {0};
    for (int point = 0; point < board_points(board); point++) {
        if (territory[point] != opponent(board->stone[point]) || dead[point])
            continue;
        Point chain[MAX_POINTS];
        for (int i = chain_list_stones(board, point, chain); i-- > 0;)
            dead[chain[i]] = true;
    }
    game_settle_dead(game, dead);
}

bool sgf_replay_to_end(const SgfNode *root, SgfPosition *position, SgfProblems *problems) {
    const SgfNode *last = root->child ? sgf_line_end(root->child) : root;
    if (!sgf_replay(last, position, problems))
        return false;
    SgfInfo info;
    sgf_info(root, &info);
    Outcome outcome = info.outcome;
    if (outcome.reason == END_RESIGNATION || outcome.reason == END_TIME ||
        outcome.reason == END_FORFEIT)
        game_forfeit(&position->game, opponent(outcome.winner), outcome.reason);
    else if (outcome.reason == END_COUNT)
        restore_agreement(last, &position->game);
    return true;
}
