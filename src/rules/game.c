#include "rules/game.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void clear_marking(Game *game) {
    memset(game->dead, 0, sizeof game->dead);
    memset(game->accepted, 0, sizeof game->accepted);
}

void game_init_from(Game *game, const Rules *rules, const Board *board, Colour to_move) {
    assert(rules->size == board->size);
    game->rules = *rules;
    game->start = *board;
    board_crop(&game->start, rules_columns(rules), rules_rows(rules));
    memset(game->earlier_captures, 0, sizeof game->earlier_captures);
    game->first_to_move = to_move;
    game->move_count = game->resumed_at = 0;
    game->is_restoring = false;
    game_rewind(game, 0);
}

void game_init(Game *game, const Rules *rules) {
    assert(rules_check(rules, NULL));
    Board board;
    board_init(&board, rules->size);
    if (rules->handicap > 0) {
        Point points[MAX_FIXED_HANDICAP];
        handicap_points(rules->size, rules->handicap, points);
        for (int i = 0; i < rules->handicap; i++)
            board_play(&board, BLACK, points[i]);
    }
    game_init_from(game, rules, &board, rules->handicap > 0 ? WHITE : BLACK);
}

Colour game_to_move_after(const Game *game, int move_count) {
    return move_count == 0 ? game->first_to_move : opponent(game->moves[move_count - 1].colour);
}

Colour game_to_move(const Game *game) {
    return game_to_move_after(game, game->move_count);
}

Point game_recent_point(const Game *game, int back) {
    return back < game->move_count ? game->moves[game->move_count - 1 - back].point : NO_POINT;
}

int game_passes(const Game *game) {
    int passes = 0;
    while (passes < game->move_count - game->resumed_at && game_recent_point(game, passes) == PASS)
        passes++;
    return passes;
}

static bool won_by_capture(const Game *game) {
    return game->rules.first_capture && game->captures[BLACK] + game->captures[WHITE] > 0;
}

bool game_marks_dead(const Game *game) {
    return rules_have_marking(&game->rules) && game->resumed_at == 0;
}

Phase game_phase(const Game *game) {
    if (game->forfeit.reason != END_NONE || won_by_capture(game) || game->is_cycling ||
        game->move_count == MAX_MOVES)
        return PHASE_OVER;
    if (game_passes(game) < 2)
        return PHASE_PLAYING;
    bool agreed = game->accepted[BLACK] && game->accepted[WHITE];
    return game_marks_dead(game) && !agreed ? PHASE_MARKING : PHASE_OVER;
}

bool game_restores_territory(const Game *game) {
    return game->resumed_at > 0 && game->is_restoring && !rules_count_stones(&game->rules);
}

int game_prisoners(const Game *game, Colour colour) {
    const int *captures = game_restores_territory(game) ? game->disputed_captures : game->captures;
    return game->earlier_captures[colour] + captures[colour];
}

Rules game_rules_from_here(const Game *game) {
    Rules rules = game->rules;
    if (!rules_count_prisoners(&rules))
        return rules;
    int halves =
        rules.komi_halves + 2 * (game_prisoners(game, WHITE) - game_prisoners(game, BLACK));
    rules.komi_halves = abs(halves) <= 2 * MAX_KOMI ? halves : (halves > 0 ? 2 : -2) * MAX_KOMI;
    return rules;
}

void game_count_without(const Game *game, const bool *dead, Count *count) {
    count_board(&game->board, &game->rules, dead, count);
    if (game_restores_territory(game))
        count_restore_territory(count, &game->board, &game->rules, game->disputed);
    for (Colour colour = BLACK; colour <= WHITE; colour++)
        count_add_prisoners(count, &game->rules, colour, game_prisoners(game, colour));
}

void game_count(const Game *game, Count *count) {
    game_count_without(game, game->dead, count);
}

Outcome game_outcome(const Game *game) {
    if (game_phase(game) != PHASE_OVER || game->forfeit.reason != END_NONE)
        return game->forfeit;
    if (won_by_capture(game))
        return (Outcome){END_CAPTURE, game->captures[BLACK] > 0 ? BLACK : WHITE, 0};
    if (game->is_cycling)
        return (Outcome){END_NO_RESULT, EMPTY, 0};
    Count count;
    game_count(game, &count);
    return (Outcome){END_COUNT, count_winner(&count), count_margin_halves(&count)};
}

/* Whether `colour` may not bring back the board as it was after move `number`. */
static bool ko_forbids(const Game *game, Colour colour, int number) {
    if (game->rules.ko == KO_POSITIONAL || number == game->move_count - 1)
        return true;
    return game->rules.ko == KO_SITUATIONAL && game_to_move_after(game, number) != colour;
}

Verdict game_check(const Game *game, Colour colour, Point point) {
    const Board *board = &game->board;
    if (game->move_count == MAX_MOVES)
        return (Verdict){MOVE_GAME_OVER, 0};
    if (point == PASS)
        return (Verdict){MOVE_LEGAL, 0};
    if (!board_has_point(board, point))
        return (Verdict){MOVE_OFF_BOARD, 0};
    if (board->stone[point] != EMPTY)
        return (Verdict){MOVE_OCCUPIED, 0};
    bool is_suicide = board_is_suicide(board, colour, point);
    if (is_suicide &&
        (!game->rules.suicide || board_chains_beside(board, point, colour).count == 0))
        return (Verdict){MOVE_SUICIDE, 0};
    uint64_t hash = is_suicide ? board_hash_after_suicide(board, colour, point)
                               : board_hash_after(board, colour, point);
    for (int number = 0; number <= game->move_count; number++)
        if (game->hashes[number] == hash && ko_forbids(game, colour, number))
            return (Verdict){MOVE_REPEATS, number};
    return (Verdict){MOVE_LEGAL, 0};
}

/* A pass breaks a cycle: the side that went on playing lost stones by it, and can stop. */
static bool is_third_occurrence(const Game *game) {
    int occurrences = 1;
    for (int number = game->move_count - 1; number >= 0 && game->moves[number].point != PASS;
         number--)
        occurrences += game->hashes[number] == game->board.hash &&
                       game_to_move_after(game, number) == game_to_move(game);
    return occurrences >= 3;
}

static void apply(Game *game, Colour colour, Point point) {
    int captured = point == PASS ? 0 : board_play(&game->board, colour, point);
    if (captured >= 0)
        game->captures[colour] += captured;
    else
        game->captures[opponent(colour)] -= captured;
    game->moves[game->move_count++] = (Move){colour, point};
    game->hashes[game->move_count] = game->board.hash;
    game->is_cycling = game->rules.ko == KO_SIMPLE && is_third_occurrence(game);
    clear_marking(game);
}

Verdict game_play(Game *game, Point point) {
    if (game_phase(game) != PHASE_PLAYING)
        return (Verdict){MOVE_GAME_OVER, 0};
    return game_play_as(game, game_to_move(game), point);
}

Verdict game_play_as(Game *game, Colour colour, Point point) {
    Verdict verdict = game_check(game, colour, point);
    if (verdict.legality == MOVE_LEGAL)
        apply(game, colour, point);
    return verdict;
}

Verdict game_force(Game *game, Colour colour, Point point) {
    Verdict verdict = game_play_as(game, colour, point);
    if (verdict.legality == MOVE_SUICIDE || verdict.legality == MOVE_REPEATS)
        apply(game, colour, point);
    return verdict;
}

void game_rewind(Game *game, int move_count) {
    assert(move_count >= 0 && move_count <= game->move_count);
    game->board = game->start;
    game->hashes[0] = game->start.hash;
    memset(game->captures, 0, sizeof game->captures);
    game->is_cycling = false;
    game->forfeit = (Outcome){END_NONE, EMPTY, 0};
    clear_marking(game);
    if (move_count < game->resumed_at)
        game->resumed_at = 0;
    for (game->move_count = 0; game->move_count < move_count;)
        apply(game, game->moves[game->move_count].colour, game->moves[game->move_count].point);
}

bool game_undo(Game *game) {
    if (game->move_count == 0)
        return false;
    game_rewind(game, game->move_count - 1);
    return true;
}

bool game_forfeit(Game *game, Colour loser, EndReason reason) {
    assert(reason == END_RESIGNATION || reason == END_TIME || reason == END_FORFEIT);
    if (game_phase(game) == PHASE_OVER)
        return false;
    clear_marking(game);
    game->forfeit = (Outcome){reason, opponent(loser), 0};
    return true;
}

bool game_toggle_dead(Game *game, Point stone) {
    if (game_phase(game) != PHASE_MARKING || stone < 0 || stone >= board_points(&game->board) ||
        game->board.stone[stone] == EMPTY)
        return false;
    Point stones[MAX_POINTS];
    int count = chain_list_stones(&game->board, stone, stones);
    for (int i = 0; i < count; i++)
        game->dead[stones[i]] = !game->dead[stones[i]];
    memset(game->accepted, 0, sizeof game->accepted);
    return true;
}

bool game_accept_dead(Game *game, Colour colour) {
    if (game_phase(game) != PHASE_MARKING)
        return false;
    game->accepted[colour] = true;
    return true;
}

static bool resume(Game *game, bool is_restoring) {
    if (game_phase(game) != PHASE_MARKING)
        return false;
    clear_marking(game);
    game->resumed_at = game->move_count;
    game->is_restoring = is_restoring;
    memcpy(game->disputed, game->board.stone, sizeof game->disputed);
    memcpy(game->disputed_captures, game->captures, sizeof game->captures);
    return true;
}

bool game_resume(Game *game) {
    return resume(game, true);
}

bool game_resume_unrestored(Game *game) {
    return resume(game, false);
}

void game_settle_dead(Game *game, const bool *dead) {
    if (game_phase(game) != PHASE_MARKING && game_outcome(game).reason != END_COUNT)
        return;
    for (int point = 0; point < board_points(&game->board); point++) {
        game->dead[point] = dead[point];
        game->rules.agree_dead |= dead[point];
    }
    game->accepted[BLACK] = game->accepted[WHITE] = true;
}

const char *legality_name(Legality legality) {
    static const char *const NAMES[] = {"legal",   "off-board", "occupied",
                                        "suicide", "repeats",   "game-over"};
    return NAMES[legality];
}

const char *phase_name(Phase phase) {
    static const char *const NAMES[] = {"playing", "marking", "over"};
    return NAMES[phase];
}

const char *end_reason_name(EndReason reason) {
    static const char *const NAMES[] = {"none",    "count",   "resignation", "time",
                                        "capture", "forfeit", "no-result"};
    return NAMES[reason];
}
