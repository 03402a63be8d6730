#include "analysis/response.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/json_writer.h"
#include "base/random.h"
#include "base/text.h"
#include "net/komi.h"
#include "search/expansion.h"

/* Each of these costs an evaluation. */
enum { MOVES_WITH_OWNERSHIP = 10 };

typedef struct {
    JsonWriter json;
    const Findings *findings;
    int size;
    float sign;     /* +1 if the figures are for the side to move */
    Evaluation raw; /* of the position */
} Report;

static void look(const Report *report, const Position *position, Evaluation *evaluation) {
    Evaluator *evaluator = report->findings->evaluator;
    evaluator_run_showing(evaluator, position, komi_to_show(evaluator, position), 0, evaluation);
}

static float chance(const Report *report, float win) {
    return report->sign > 0 ? win : 1 - win;
}

static void write_estimate(Report *report, Estimate estimate, int visits) {
    static const char *const LEADS[] = {"scoreLead", "scoreMean", "scoreSelfplay"};
    write_int(&report->json, "visits", visits);
    write_number(&report->json, "winrate", chance(report, estimate.win), 6);
    for (int i = 0; i < COUNT_OF(LEADS); i++)
        write_number(&report->json, LEADS[i], report->sign * estimate.lead, 3);
    if (report->raw.doubts.score_spread >= 0)
        write_number(&report->json, "scoreStdev", report->raw.doubts.score_spread, 3);
}

static void write_ownership(Report *report, const float *ownership, float sign) {
    write_array_start(&report->json, "ownership");
    for (int point = 0; point < report->size * report->size; point++)
        write_number(&report->json, NULL, sign * ownership[point], 4);
    write_array_end(&report->json);
}

static void write_ownership_after(Report *report, Point point) {
    Position after = *report->findings->position;
    Evaluation evaluation;
    position_play(&after, point);
    look(report, &after, &evaluation);
    write_ownership(report, evaluation.ownership, -report->sign);
}

static void write_move(Report *report, const Candidate *move, int symmetry, int order) {
    JsonWriter *json = &report->json;
    const Query *query = report->findings->task->query;
    Point point = point_transform(report->size, move->point, symmetry);
    write_object_start(json, NULL);
    write_string(json, "move", point_name(report->size, point).text);
    write_int(json, "order", order);
    write_estimate(report, move->estimate, move->visits);
    write_int(json, "edgeVisits", move->visits);
    write_number(json, "prior", move->prior, 6);
    write_number(json, "lcb", chance(report, candidate_win_bound(move)), 6);
    if (symmetry > 0)
        write_string(json, "isSymmetryOf", point_name(report->size, move->point).text);
    write_array_start(json, "pv");
    for (int i = 0; i < move->line_length && i <= query->settings.line_length; i++)
        write_string(
            json, NULL,
            point_name(report->size, point_transform(report->size, move->line[i], symmetry)).text);
    write_array_end(json);
    if (query->moves_ownership && report->findings->is_final && order < MOVES_WITH_OWNERSHIP)
        write_ownership_after(report, point);
    write_object_end(json);
}

/* The search lists one of the moves that mirror each other; a board shows them all. */
static void write_moves(Report *report) {
    const Findings *findings = report->findings;
    Candidate moves[MAX_POINTS + 1];
    int count = search_candidates(findings->search, moves, COUNT_OF(moves)), order = 0;
    bool listed[MAX_POINTS - PASS] = {0};
    for (int i = 0; i < count; i++)
        listed[moves[i].point - PASS] = true;
    write_array_start(&report->json, "moveInfos");
    for (int i = 0; i < count && (i == 0 || moves[i].visits > 0); i++) {
        write_move(report, &moves[i], 0, order++);
        for (int symmetry = 1; symmetry < SYMMETRIES && !findings->task->query->restriction;
             symmetry++) {
            Point image = point_transform(report->size, moves[i].point, symmetry);
            if (!listed[image - PASS] && board_is_symmetric(&findings->position->board, symmetry) &&
                position_is_legal(findings->position, image)) {
                listed[image - PASS] = true;
                write_move(report, &moves[i], symmetry, order++);
            }
        }
    }
    write_array_end(&report->json);
}

static uint64_t hash_under(const Position *position, int symmetry) {
    const Board *board = &position->board;
    uint64_t hash = scramble((uint64_t)board->size * COLOURS + position->to_move);
    for (int point = 0; point < board_points(board); point++) {
        Point seen = point_transform(board->size, (Point)point, symmetry);
        hash = scramble(hash + (position_repeats(position, seen) ? COLOURS : board->stone[seen]));
    }
    return hash;
}

static void write_hash(Report *report, const char *key, int symmetries) {
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < symmetries; symmetry++) {
        uint64_t hash = hash_under(report->findings->position, symmetry);
        least = hash < least ? hash : least;
    }
    char text[17];
    snprintf(text, sizeof text, "%016" PRIX64, least);
    write_string(&report->json, key, text);
}

static void write_root(Report *report) {
    const Findings *findings = report->findings;
    write_object_start(&report->json, "rootInfo");
    write_string(&report->json, "currentPlayer", findings->position->to_move == BLACK ? "B" : "W");
    write_estimate(report, search_estimate(findings->search), search_visits(findings->search));
    write_number(&report->json, "rawWinrate", chance(report, report->raw.win), 6);
    write_number(&report->json, "rawLead", report->sign * report->raw.lead, 3);
    write_hash(report, "thisHash", 1);
    write_hash(report, "symHash", SYMMETRIES);
    write_object_end(&report->json);
}

static void write_policy(Report *report) {
    Priors priors;
    priors_from_policy(&priors, &report->raw, report->findings->position, 1);
    write_array_start(&report->json, "policy");
    for (int point = 0; point < report->size * report->size; point++) {
        /* KaTrain takes 0 for illegal too. */
        write_number(&report->json, NULL, priors.point[point] > 0 ? priors.point[point] + 1e-6 : -1,
                     6);
    }
    write_number(&report->json, NULL, priors.pass, 6);
    write_array_end(&report->json);
}

static void write_results(Report *report) {
    const Findings *findings = report->findings;
    const Query *query = findings->task->query;
    Perspective others =
        findings->position->to_move == BLACK ? PERSPECTIVE_WHITE : PERSPECTIVE_BLACK;
    report->sign = query->settings.perspective == others ? -1 : 1;
    look(report, findings->position, &report->raw);
    write_root(report);
    write_moves(report);
    if (query->ownership) {
        float ownership[MAX_POINTS];
        search_ownership(findings->search, ownership);
        write_ownership(report, ownership, report->sign);
    }
    if (query->policy)
        write_policy(report);
}

void response_write(Buffer *out, const Findings *findings) {
    const Query *query = findings->task->query;
    Report report = {{out}, findings, query->rules.size};
    write_object_start(&report.json, NULL);
    write_string(&report.json, "id", json_string_value(query->id));
    write_int(&report.json, "turnNumber", findings->task->turn.number);
    write_bool(&report.json, "isDuringSearch", !findings->is_final);
    if (findings->search)
        write_results(&report);
    else
        write_bool(&report.json, "noResults", true);
    write_object_end(&report.json);
}
