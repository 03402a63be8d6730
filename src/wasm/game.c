/* A game, and what it has come to. */
#include "wasm/game.h"

PointList page_points(const Point *points, int count) {
    PointList list = {0};
    for (int i = 0; i < count; i++)
        APPEND(list, points[i]);
    return list;
}

PointList page_point_set(const bool *set, int size) {
    PointList list = {0};
    for (int point = 0; point < size * size; point++)
        if (set[point])
            APPEND(list, (Point)point);
    return list;
}

ColourList page_stones(const Board *board) {
    ColourList stones = {0};
    for (int point = 0; point < board_points(board); point++)
        APPEND(stones, board->stone[point]);
    return stones;
}

static PageCount count_of(const Game *game) {
    Count count;
    game_count(game, &count);
    PageCount page = {.black = {count.total_halves[BLACK]}, .white = {count.total_halves[WHITE]}};
    CountPart parts[MAX_COUNT_PARTS];
    int length = count_parts(&count, &game->rules, parts);
    for (const CountPart *part = parts; part < parts + length; part++)
        APPEND(page.parts, (PageCountPart){.name = part->name,
                                           .black = part->halves[BLACK],
                                           .white = part->halves[WHITE]});
    for (int point = 0; point < board_points(&game->board); point++)
        APPEND(page.owners, colour_sign(count.owner[point]));
    return page;
}

OptionalOutcome page_outcome(Outcome outcome) {
    int margin = colour_sign(outcome.winner) * outcome.margin_halves;
    return (OptionalOutcome){
        outcome.reason != END_NONE,
        {.reason = outcome.reason, .winner = outcome.winner, .margin = margin},
    };
}

OptionalRefusal page_refusal(Verdict verdict) {
    return (OptionalRefusal){verdict.legality != MOVE_LEGAL,
                             {.reason = verdict.legality, .repeats = verdict.repeats}};
}

PagePosition page_position(const Game *game) {
    return (PagePosition){
        .size = game->board.size,
        .columns = game->board.columns,
        .rows = game->board.rows,
        .stones = page_stones(&game->board),
        .to_move = game_to_move(game),
        .move_count = game->move_count,
        .last_move = {game->move_count > 0, game_recent_point(game, 0)},
        .captures = {.black = game->captures[BLACK], .white = game->captures[WHITE]},
        .passes = game_passes(game),
        .phase = game_phase(game),
        .marks_dead = game_marks_dead(game),
        .dead = page_point_set(game->dead, game->board.size),
        .count = count_of(game),
        .outcome = page_outcome(game_outcome(game)),
    };
}

OptionalRefusal call_game_play(Game *game, Point point) {
    return page_refusal(game_play(game, point));
}

void call_game_toggle_dead(Game *game, Point stone) {
    game_toggle_dead(game, stone);
}

PagePosition call_game_position(Game *game) {
    return page_position(game);
}
