/* What the engine makes of a position of a study. */
#include <stdlib.h>
#include <string.h>

#include "sgf/parse.h"
#include "study/choices.h"
#include "study/life.h"
#include "wasm/engine.h"
#include "wasm/game.h"
#include "wasm/record.h"
#include "wasm/review.h"

struct PageAppraiser {
    Choices choices;
};

static bool replay_line(const char *line, SgfPosition *position) {
    SgfRecord record = {0};
    SgfProblems problems = {0};
    if (!sgf_parse(line, strlen(line), &record, &problems))
        return reply_failure("there is no position to study");
    bool replayed = record_replay(sgf_line_end(record.first_game), position, NULL);
    sgf_free(&record);
    Error error;
    return replayed &&
           (rules_check_square(&position->game.rules, &error) || reply_failure(error.text));
}

PageAppraiser *call_appraiser_open(const PageStudyPosition *position, PointList tried,
                                   PageEngine *engine) {
    SgfPosition replayed;
    if (!replay_line(position->line, &replayed))
        return NULL;
    PageAppraiser *appraiser = malloc(sizeof *appraiser);
    if (appraiser)
        choices_start(&appraiser->choices, &replayed.game, position->to_move, tried.at, tried.count,
                      engine->search);
    return appraiser;
}

void call_free_appraiser(PageAppraiser *appraiser) {
    free(appraiser);
}

bool call_appraiser_visit(PageAppraiser *appraiser, PageEngine *engine) {
    return choices_visit(&appraiser->choices, engine->search, engine->evaluator);
}

PageAppraisal call_appraiser_read(PageAppraiser *appraiser, PageEngine *engine) {
    ChoicesReading reading;
    choices_read(&appraiser->choices, engine->search, engine->evaluator, &reading);
    PageAppraisal page = {.lead = page_sentence(wording_lead(reading.step.lead)),
                          .progress = reading.progress};
    for (int point = 0; point < board_points(&appraiser->choices.position.game.board); point++)
        APPEND(page.ownership, reading.step.ownership[point] / 100.0);
    for (const Choice *choice = reading.at; choice < reading.at + reading.count; choice++) {
        const Candidate *move = &choice->candidate;
        APPEND(page.moves, (PagePricedMove){.point = move->point,
                                            .cost = choice->cost,
                                            .grade = choice->grade,
                                            .line = page_points(move->line, move->line_length)});
    }
    return page;
}

static PageLifeProspect page_prospect(const Life *life, Colour first, int size) {
    const Prospect *prospect = &life->first[first];
    return (PageLifeProspect){.first = first,
                              .status = prospect->status,
                              .certainty = prospect->certainty,
                              .line = page_points(prospect->line, prospect->length),
                              .wall = page_point_set(prospect->wall, size)};
}

PageLifeVerdict call_study_life(const PageStudyPosition *position, Point stone,
                                PageEngine *engine) {
    SgfPosition replayed;
    if (!replay_line(position->line, &replayed))
        return (PageLifeVerdict){0};
    const Board *board = &replayed.game.board;
    if (stone < 0 || stone >= board_points(board) || board->stone[stone] == EMPTY) {
        reply_failure("there is no stone on that point");
        return (PageLifeVerdict){0};
    }
    Life life;
    life_read(&replayed.game, stone, engine->evaluator, &life);
    Point stones[MAX_POINTS];
    PageLifeVerdict page = {.stones = page_points(stones, chain_list_stones(board, stone, stones)),
                            .status = life.status,
                            .certainty = life.certainty};
    APPEND(page.prospects, page_prospect(&life, board->stone[stone], board->size));
    APPEND(page.prospects, page_prospect(&life, opponent(board->stone[stone]), board->size));
    return page;
}
