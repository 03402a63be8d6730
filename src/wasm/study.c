/* Opening a study, and what the page shows of it. */
#include "wasm/study.h"

#include <stdlib.h>

#include "sgf/parse.h"
#include "sgf/points.h"
#include "sgf/write.h"
#include "study/figure.h"
#include "study/outline.h"
#include "wasm/game.h"

PageStudyExcerpt call_study_excerpt(PageRecord *record, int id) {
    SgfNode *node = record_node(record, id);
    if (!node)
        return (PageStudyExcerpt){0};
    Buffer text = {0};
    sgf_write_game(sgf_root(node), &text);
    if (text.failed)
        reply_failure("out of memory");
    PageStudyExcerpt excerpt = {reply_copy(buffer_text(&text)), study_place_of(node)};
    buffer_free(&text);
    return excerpt;
}

PageStudy *call_study_open(Bytes text, int place) {
    PageStudy *study = calloc(1, sizeof *study);
    if (!study)
        return NULL;
    if (!sgf_parse(text.at, text.count, &study->record.sgf, &study->record.problems)) {
        reply_failure("there is no game to study");
        free(study);
        return NULL;
    }
    study_init(&study->state, &study->record.sgf, place);
    return study;
}

void call_free_study(PageStudy *study) {
    study_free(&study->state);
    sgf_free(&study->record.sgf);
    free(study);
}

static OptionalObstacle obstacle_in(const Game *game) {
    if (!rules_check_square(&game->rules, NULL))
        return (OptionalObstacle){true, OBSTACLE_RECTANGLE};
    return (OptionalObstacle){breathless_stone(&game->board) != NO_POINT, OBSTACLE_BREATHLESS};
}

PageStudyView call_study_view(PageStudy *study) {
    const Study *state = &study->state;
    SgfPosition position;
    if (!record_replay(state->node, &position, NULL))
        return (PageStudyView){0};
    return (PageStudyView){.node = call_record_node(&study->record, state->node->id),
                           .info = page_game_info(study->record.sgf.first_game),
                           .place = study_place_of(state->node),
                           .can_undo = state->undo.count > 0,
                           .can_redo = state->redo.count > 0,
                           .obstacle = obstacle_in(&position.game)};
}

TreeCellList call_study_tree(PageStudy *study) {
    int count;
    OutlineCell *cells = outline_of(&study->record.sgf, &count);
    if (!cells)
        reply_failure("out of memory");
    TreeCellList tree = {0};
    for (int i = 0; cells && i < count; i++) {
        const SgfNode *node = cells[i].node;
        APPEND(tree, (PageTreeCell){.id = node->id,
                                    .column = cells[i].column,
                                    .row = cells[i].row,
                                    .parent_row = cells[i].parent_row,
                                    .colour = sgf_move(node, MAX_SIZE).colour,
                                    .number = cells[i].number,
                                    .has_comment = sgf_text(node, "C")[0] != '\0'});
    }
    free(cells);
    return tree;
}

const char *call_study_text(PageStudy *study) {
    return call_record_text(&study->record);
}

PageStudyPosition call_study_position(PageStudy *study) {
    SgfPosition position;
    if (!record_replay(study->state.node, &position, NULL))
        return (PageStudyPosition){0};
    return (PageStudyPosition){.line = call_record_line(&study->record, study->state.node->id),
                               .to_move = position.to_move};
}

PageGame call_study_start_game(PageStudy *study) {
    return call_record_start_game(&study->record, study->state.node->id);
}

PageNumberableMoves call_study_numberable(PageStudy *study) {
    FigureReach reach = figure_reach(study->state.node);
    return (PageNumberableMoves){.most = reach.most, .usual = reach.usual};
}

PageNumberedPosition call_study_figure(PageStudy *study, int count, bool from_one) {
    Figure figure;
    if (!figure_of(study->state.node, count, from_one, &figure)) {
        reply_failure("out of memory");
        return (PageNumberedPosition){0};
    }
    PageNumberedPosition page = {.before = page_stones(&figure.before)};
    for (const FigureMove *shown = figure.moves; shown < figure.moves + figure.count; shown++)
        APPEND(page.moves, (PageNumberedMove){.recorded_move = {.colour = shown->move.colour,
                                                                .point = shown->move.point},
                                              .number = shown->number,
                                              .is_note = shown->is_note});
    return page;
}
