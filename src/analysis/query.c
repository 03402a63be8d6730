#include "analysis/query.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/katago_rules.h"

typedef struct {
    json_t *unread; /* a shallow copy of the request */
    json_t *unused;
    Query *query;
    Fault *fault;
} Reading;

/* NULL if it is missing. Any fault from now on is this field's. */
static json_t *take(Reading *reading, const char *field) {
    reading->fault->field = field;
    json_t *value = json_object_get(reading->unread, field);
    json_object_del(reading->unread, field);
    return json_is_null(value) ? NULL : value;
}

static bool refuse(Reading *reading, const char *wanted) {
    return error_set(&reading->fault->error, "Must be %s", wanted);
}

static bool is_within(const json_t *value, double least, double most) {
    double number = json_number_value(value);
    return json_is_number(value) && number == floor(number) && number >= least && number <= most;
}

typedef struct {
    char text[64];
} Word;

/* A string, a number or a truth, as a configuration file would spell it. */
static Word word_of(const json_t *value) {
    Word word = {"(not a plain value)"};
    if (json_is_string(value))
        snprintf(word.text, sizeof word.text, "%s", json_string_value(value));
    else if (json_is_number(value))
        snprintf(word.text, sizeof word.text, is_within(value, -1e18, 1e18) ? "%.0f" : "%f",
                 fmin(json_number_value(value), 1e9));
    else if (json_is_boolean(value))
        snprintf(word.text, sizeof word.text, "%s", json_is_true(value) ? "true" : "false");
    return word;
}

static bool read_named_rules(Reading *reading) {
    json_t *rules = take(reading, "rules"), *value;
    Error *error = &reading->fault->error;
    KatagoRules asked = katago_rules_blank();
    const char *key;
    json_object_foreach(rules, key, value) {
        if (!katago_rules_set(&asked, key, word_of(value).text, error))
            return false;
    }
    if (!json_is_string(rules) && !json_is_object(rules))
        return refuse(reading, "the name of a rule set, or an object");
    if (json_is_string(rules) ? !rules_named(json_string_value(rules), true, &asked.rules, error)
                              : !katago_rules_finish(&asked, error))
        return false;
    value = take(reading, "whiteHandicapBonus");
    if (value && !katago_rules_set(&asked, "whiteHandicapBonus", word_of(value).text, error))
        return false;
    reading->query->rules = asked.rules;
    return true;
}

static bool read_rules(Reading *reading) {
    Rules *rules = &reading->query->rules;
    if (!read_named_rules(reading))
        return false;
    json_t *columns = take(reading, "boardXSize");
    if (!is_within(columns, MIN_SIZE, MAX_SIZE))
        return refuse(reading, "a whole number from 2 to 19");
    rules->size = (int)json_number_value(columns);
    if (!is_within(take(reading, "boardYSize"), rules->size, rules->size))
        return refuse(reading, "the same as boardXSize: nefes analyses square boards only");
    json_t *komi = take(reading, "komi");
    rules->komi_halves = rules_count_prisoners(rules) ? 13 : 15;
    return !komi ||
           (json_is_number(komi) && komi_to_halves(json_number_value(komi), &rules->komi_halves)) ||
           refuse(reading, "a multiple of 0.5 from -361 to 361");
}

static Colour colour_of(const json_t *value) {
    return json_is_string(value) ? colour_parse(json_string_value(value)) : EMPTY;
}

/* "C4", "pass", or "(2,15)" from the top left; else NO_POINT. */
static Point point_of(int size, const json_t *value) {
    Word word = word_of(value);
    char column[4], row[4], end[2];
    int x = 0, y = 0;
    if (sscanf(word.text, "( %3[0-9] , %3[0-9] %1[)]", column, row, end) < 3)
        return point_parse(size, word.text);
    return text_to_int(column, &x) && text_to_int(row, &y) && x < size && y < size
               ? point_at(size, y, x)
               : NO_POINT;
}

static bool read_move(Reading *reading, const json_t *pair, Move *move) {
    *move = (Move){colour_of(json_array_get(pair, 0)),
                   point_of(reading->query->rules.size, json_array_get(pair, 1))};
    return (json_array_size(pair) == 2 && move->colour != EMPTY && move->point != NO_POINT) ||
           refuse(reading, "a list of pairs such as [\"B\",\"C4\"], all on the board");
}

/* Black's stones alone are a handicap. */
static bool read_start(Reading *reading) {
    Query *query = reading->query;
    json_t *stones = take(reading, "initialStones");
    int counts[COLOURS] = {0};
    if (stones && !json_is_array(stones))
        return refuse(reading, "a list");
    for (size_t i = 0; i < json_array_size(stones); i++) {
        Move stone;
        if (!read_move(reading, json_array_get(stones, i), &stone))
            return false;
        if (stone.point == PASS)
            return refuse(reading, "stones, not passes");
        counts[stone.colour] += query->stones[stone.point] != stone.colour;
        query->stones[stone.point] = stone.colour;
    }
    query->rules.handicap = counts[WHITE] == 0 && counts[BLACK] > 1 ? counts[BLACK] : 0;
    json_t *player = take(reading, "initialPlayer");
    query->first_to_move = player ? colour_of(player) : query->rules.handicap > 0 ? WHITE : BLACK;
    return query->first_to_move != EMPTY || refuse(reading, "\"B\" or \"W\"");
}

Colour query_game_at(const Query *query, int turn, Game *game) {
    Board board;
    board_arrange(&board, query->rules.size, query->stones);
    game_init_from(game, &query->rules, &board, query->first_to_move);
    for (int i = 0; i < turn; i++)
        game_force(game, query->moves[i].colour, query->moves[i].point);
    if (turn < query->move_count)
        return query->moves[turn].colour;
    return turn > 0 ? opponent(query->moves[turn - 1].colour) : query->first_to_move;
}

/* Like KataGo, it bears with the repetitions and suicides that other rules allow. */
static bool read_moves(Reading *reading) {
    Query *query = reading->query;
    json_t *moves = take(reading, "moves");
    if (!json_is_array(moves) || json_array_size(moves) >= MAX_MOVES)
        return refuse(reading, "a list of fewer than 4096 moves");
    query->moves = calloc(json_array_size(moves) + 1, sizeof *query->moves);
    if (!query->moves)
        return error_set(&reading->fault->error, "out of memory");
    Game game;
    query_game_at(query, 0, &game);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        Move *move = &query->moves[query->move_count++];
        if (!read_move(reading, json_array_get(moves, i), move))
            return false;
        uint64_t before = game.board.hash;
        game_force(&game, move->colour, move->point);
        if (move->point != PASS && game.board.hash == before)
            return error_set(&reading->fault->error, "Illegal move %zu: %s", i,
                             point_name(query->rules.size, move->point).text);
    }
    return true;
}

static bool read_priorities(Reading *reading) {
    Query *query = reading->query;
    json_t *shared = take(reading, "priority");
    if (shared && !is_within(shared, INT_MIN, INT_MAX))
        return refuse(reading, "a whole number");
    json_t *each = take(reading, "priorities");
    for (int i = 0; i < query->turn_count; i++) {
        json_t *priority = each ? json_array_get(each, i) : shared;
        if (each && (json_array_size(each) != (size_t)query->turn_count ||
                     !is_within(priority, INT_MIN, INT_MAX)))
            return refuse(reading, "a whole number for each of analyzeTurns");
        query->turns[i].priority = (int)json_number_value(priority);
    }
    return true;
}

static bool read_turns(Reading *reading) {
    Query *query = reading->query;
    json_t *turns = take(reading, "analyzeTurns");
    if (turns && (!json_is_array(turns) || json_array_size(turns) == 0))
        return refuse(reading, "a list of one turn or more");
    query->turn_count = turns ? (int)json_array_size(turns) : 1;
    query->turns = calloc(query->turn_count, sizeof *query->turns);
    if (!query->turns)
        return error_set(&reading->fault->error, "out of memory");
    for (int i = 0; i < query->turn_count; i++) {
        json_t *turn = json_array_get(turns, i);
        if (turns && !is_within(turn, 0, query->move_count))
            return refuse(reading, "turns from 0 to the number of moves");
        query->turns[i].number = turns ? (int)json_number_value(turn) : query->move_count;
    }
    return read_priorities(reading);
}

static bool read_limit(Reading *reading, const json_t *limit, bool allows) {
    static const char WANTED[] =
        "a list of objects with a player, moves on the board, and an untilDepth from 1";
    Query *query = reading->query;
    Colour colour = colour_of(json_object_get(limit, "player"));
    json_t *moves = json_object_get(limit, "moves"), *depth = json_object_get(limit, "untilDepth");
    if (colour == EMPTY || !json_is_array(moves) || !is_within(depth, 1, INT_MAX))
        return refuse(reading, WANTED);
    int *until = query->restriction->until[colour];
    for (int i = 0; allows && i < MAX_POINTS - PASS; i++)
        until[i] = (int)json_number_value(depth);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        Point point = point_of(query->rules.size, json_array_get(moves, i));
        if (point == NO_POINT)
            return refuse(reading, WANTED);
        until[point - PASS] = allows ? 0 : (int)json_number_value(depth);
    }
    return true;
}

static bool read_limits(Reading *reading, const char *field, bool allows) {
    Query *query = reading->query;
    json_t *limits = take(reading, field);
    if (limits && !json_is_array(limits))
        return refuse(reading, "a list");
    for (size_t i = 0; i < json_array_size(limits); i++) {
        if (!query->restriction && !(query->restriction = calloc(1, sizeof *query->restriction)))
            return error_set(&reading->fault->error, "out of memory");
        if (!read_limit(reading, json_array_get(limits, i), allows))
            return false;
    }
    return true;
}

static bool apply_setting(Reading *reading, const char *key, const json_t *value) {
    SettingFate fate = analysis_settings_set(&reading->query->settings, key, word_of(value).text,
                                             &reading->fault->error);
    if (fate == SETTING_UNKNOWN)
        json_object_set_new(reading->unused, key, json_true());
    return fate != SETTING_REFUSED;
}

static bool read_settings(Reading *reading) {
    static const char *const FIELDS[] = {"maxVisits", "analysisPVLen"};
    json_t *overrides = take(reading, "overrideSettings"), *value;
    const char *key;
    if (overrides && !json_is_object(overrides))
        return refuse(reading, "an object");
    json_object_foreach(overrides, key, value) {
        if (!apply_setting(reading, key, value))
            return false;
    }
    for (int i = 0; i < COUNT_OF(FIELDS); i++)
        if ((value = take(reading, FIELDS[i])) && !apply_setting(reading, FIELDS[i], value))
            return false;
    value = take(reading, "reportDuringSearchEvery");
    reading->query->report_every = json_number_value(value);
    return !value || reading->query->report_every >= 0.001 ||
           refuse(reading, "a number of seconds from 0.001");
}

static bool read_flag(Reading *reading, const char *field, bool *flag) {
    json_t *value = take(reading, field);
    *flag = json_is_true(value);
    return !value || json_is_boolean(value) || refuse(reading, "true or false");
}

Query *query_parse(json_t *request, const AnalysisSettings *settings, json_t *unused,
                   Fault *fault) {
    *fault = (Fault){"id", {"out of memory"}};
    Query *query = calloc(1, sizeof *query);
    Reading reading = {json_copy(request), unused, query, fault};
    if (query) {
        query->id = json_incref(take(&reading, "id"));
        query->settings = *settings;
    }
    if (query && reading.unread && read_rules(&reading) && read_start(&reading) &&
        read_moves(&reading) && read_turns(&reading) && read_limits(&reading, "allowMoves", true) &&
        read_limits(&reading, "avoidMoves", false) && read_settings(&reading) &&
        read_flag(&reading, "includeOwnership", &query->ownership) &&
        read_flag(&reading, "includeMovesOwnership", &query->moves_ownership) &&
        read_flag(&reading, "includePolicy", &query->policy)) {
        json_object_update(unused, reading.unread);
    } else {
        query_free(query);
        query = NULL;
    }
    json_decref(reading.unread);
    return query;
}

void query_free(Query *query) {
    if (!query)
        return;
    json_decref(query->id);
    free(query->restriction);
    free(query->moves);
    free(query->turns);
    free(query);
}
