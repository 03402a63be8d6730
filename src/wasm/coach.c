/* The coach. */
#include "wasm/coach.h"

#include "wasm/engine.h"
#include "wasm/game.h"

PageReason page_reason(const Reason *reason, int size) {
    PointName at = point_name(size, reason->at);
    return (PageReason){
        .code = reason_name(reason->code),
        .at = reply_copy(at.text),
        .count = reason->count,
        .marked = page_point_set(reason->marked, size),
    };
}

static PageHint page_hint(const Hint *hint, int size) {
    return (PageHint){.move = hint->move, .reason = page_reason(&hint->reason, size)};
}

/* A visit costs in proportion to the board's area, and a player waits no longer on a large one. */
static int visits_for(const Game *game) {
    enum { SMALL_BOARD = 81 };
    int points = board_points(&game->board);
    return points > SMALL_BOARD ? COACH_VISITS * SMALL_BOARD / points : COACH_VISITS;
}

Coach page_coach(const PageEngine *engine, const Game *game) {
    return (Coach){engine->search, engine->evaluator, visits_for(game)};
}

void call_coach_study_start(PageEngine *engine, Game *game) {
    search_start_agreed(engine->search, game, game_to_move(game));
}

bool call_coach_study(PageEngine *engine, Game *game) {
    bool wanted = search_visits(engine->search) < visits_for(game);
    if (wanted)
        call_engine_visit(engine);
    return wanted;
}

PageHint call_coach_hint(PageEngine *engine, Game *game) {
    Coach coach = page_coach(engine, game);
    Hint hint = coach_hint(&coach, game);
    return page_hint(&hint, game->board.size);
}

OptionalMistake call_coach_judge(PageEngine *engine, Game *game) {
    Coach coach = page_coach(engine, game);
    Judgement judgement = coach_judge(&coach, game);
    if (!judgement.costly)
        return (OptionalMistake){0};
    PageMistake mistake = {
        .played = judgement.played,
        .loss = judgement.loss,
        .fault = page_reason(&judgement.fault, game->board.size),
        .better = page_hint(&judgement.better, game->board.size),
        .punishment = page_points(judgement.punishment, judgement.punishment_length),
    };
    return (OptionalMistake){true, mistake};
}

OptionalReason call_coach_praise(PageEngine *engine, Game *game, int last_praised) {
    Coach coach = page_coach(engine, game);
    Reason merit;
    if (!coach_praises(&coach, game, last_praised, &merit))
        return (OptionalReason){0};
    return (OptionalReason){true, page_reason(&merit, game->board.size)};
}

ChainList call_coach_chains(Game *game) {
    const Board *board = &game->board;
    ChainList chains = {0};
    for (int i = 0; i < board_points(board); i++) {
        Point stone = (Point)i, points[MAX_POINTS];
        if (board->stone[stone] == EMPTY || board->head[stone] != stone)
            continue;
        PageChain chain = {.stones = page_points(points, chain_list_stones(board, stone, points))};
        chain.liberties = page_points(points, chain_list_liberties(board, stone, points));
        APPEND(chains, chain);
    }
    return chains;
}
