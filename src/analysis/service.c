/* Between lines of input, all threads search one position for a moment. Two lanes take turns, so
 * that an endless search and the others do not starve each other. In each the highest priority
 * runs, and one that it displaces starts again later, with its evaluations still in the cache. */
#include "analysis/service.h"

#include <math.h>
#include <stdlib.h>

#include "analysis/response.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "system/line_reader.h"
#include "system/system.h"

static const double SLICE_SECONDS = 0.02;

enum { LANE_LIMITED, LANE_ENDLESS, LANES, MOST_WARNINGS = 100 };

typedef struct {
    Search *search;
    Task *task; /* or NULL */
    bool is_restricted;
    Game game;
    Position position;
    double seconds, report_at;
} Lane;

typedef struct {
    Engine *engine;
    const AnalysisSettings *settings;
    FILE *output;
    bool is_deserted; /* nobody reads the output */
    Agenda agenda;
    Lane lanes[LANES];
    json_t *warned; /* of these keys */
    Buffer line;
} Service;

static void send_line(Service *service) {
    fprintf(service->output, "%s\n",
            service->line.failed ? "{\"error\":\"out of memory\"}" : buffer_text(&service->line));
    service->is_deserted |= fflush(service->output) != 0;
    buffer_clear(&service->line);
}

/* `kind` is "error" or "warning". The id and the field may be NULL. */
static void complain(Service *service, const char *kind, const json_t *id, const char *field,
                     const char *text) {
    JsonWriter json = {&service->line};
    write_object_start(&json, NULL);
    write_string(&json, kind, text);
    if (field)
        write_string(&json, "field", field);
    if (id)
        write_string(&json, "id", json_string_value(id));
    write_object_end(&json);
    send_line(service);
}

static Lane *lane_of(Service *service, const Task *task) {
    for (Lane *lane = service->lanes; lane < service->lanes + LANES; lane++)
        if (lane->task == task)
            return lane;
    return NULL;
}

static void respond(Service *service, Task *task, bool is_final) {
    Lane *lane = lane_of(service, task);
    Findings findings = {task, .is_final = is_final};
    if (lane)
        findings = (Findings){task, lane->search,
                              engine_evaluator(service->engine, task->query->rules.size),
                              &lane->position, is_final};
    response_write(&service->line, &findings);
    send_line(service);
    if (lane && is_final)
        lane->task = NULL;
    if (is_final)
        agenda_remove(&service->agenda, task);
}

static void begin(Lane *lane, Task *task) {
    const Query *query = task->query;
    Colour to_move = query_game_at(query, task->turn.number, &lane->game);
    if (query->restriction || lane->is_restricted)
        search_restrict(lane->search, query->restriction);
    lane->is_restricted = query->restriction != NULL;
    search_drop_tree(lane->search); /* so that it has just the visits that were asked for */
    (rules_have_marking(&query->rules) ? search_start_agreed : search_start)(lane->search,
                                                                             &lane->game, to_move);
    position_init(&lane->position, &lane->game, to_move);
    lane->task = task;
    lane->seconds = 0;
    lane->report_at = query->report_every > 0 ? seconds_now() + query->report_every : INFINITY;
}

static void work(Service *service, int index) {
    Lane *lane = &service->lanes[index];
    Task *task = agenda_next(&service->agenda, index == LANE_ENDLESS);
    if (!task)
        return;
    if (task != lane->task)
        begin(lane, task);
    const AnalysisSettings *limits = &task->query->settings;
    double start = seconds_now();
    engine_run_search(service->engine, lane->search, limits->visits - search_visits(lane->search),
                      SLICE_SECONDS);
    lane->seconds += seconds_now() - start;
    if (search_visits(lane->search) >= limits->visits ||
        (limits->seconds > 0 && lane->seconds >= limits->seconds)) {
        respond(service, task, true);
    } else if (seconds_now() >= lane->report_at) {
        respond(service, task, false);
        lane->report_at = seconds_now() + task->query->report_every;
    }
}

static bool is_among(const json_t *numbers, int number) {
    for (size_t i = 0; i < json_array_size(numbers); i++)
        if (json_number_value(json_array_get(numbers, i)) == number)
            return true;
    return false;
}

/* NULL stands for every id, and for every turn. */
static void terminate(Service *service, const json_t *id, const json_t *turns) {
    for (Task *task = service->agenda.first, *next; task; task = next) {
        next = task->next;
        if ((!id || json_equal(id, task->query->id)) &&
            (!turns || is_among(turns, task->turn.number)))
            respond(service, task, true);
    }
}

static void echo(Service *service, const json_t *request) {
    char *text = json_dumps(request, JSON_COMPACT);
    service->line.failed = !text;
    buffer_append_text(&service->line, text ? text : "");
    free(text);
    send_line(service);
}

static json_t *describe_models(Service *service) {
    const char *name = evaluator_traits(engine_evaluator(service->engine, MAX_SIZE))->name;
    return json_pack("[{s:s,s:s,s:i,s:b}]", "name", name, "internalName", name, "maxBatchSize", 1,
                     "usesHumanSLProfile", 0);
}

static void act(Service *service, json_t *request, const json_t *id, const json_t *action) {
    static const char *const ACTIONS[] = {"query_version", "query_models",  "clear_cache",
                                          "terminate",     "terminate_all", NULL};
    enum { VERSION, MODELS, CLEAR_CACHE, TERMINATE, TERMINATE_ALL };
    int kind = json_is_string(action) ? text_find(json_string_value(action), ACTIONS) : -1;
    json_t *target = kind == TERMINATE ? json_object_get(request, "terminateId") : NULL;
    json_t *turns = json_object_get(request, "turnNumbers");
    if (kind < 0) {
        complain(service, "error", id, "action",
                 "Must be query_version, query_models, clear_cache, terminate or terminate_all");
    } else if (kind == TERMINATE && !json_is_string(target)) {
        complain(service, "error", id, "terminateId", "Must be the id of a query");
    } else if (turns && !json_is_array(turns)) {
        complain(service, "error", id, "turnNumbers", "Must be a list");
    } else {
        if (kind == VERSION)
            json_object_update_new(request, json_pack("{s:s,s:s}", "version", KATAGO_VERSION,
                                                      "git_hash", "<omitted>"));
        if (kind == MODELS)
            json_object_set_new(request, "models", describe_models(service));
        for (int i = 0; kind == CLEAR_CACHE && i < LANES; i++)
            search_clear_cache(service->lanes[i].search);
        echo(service, request);
        if (kind >= TERMINATE)
            terminate(service, target, turns);
    }
}

/* Once for each key, as a board sends the same ones with every query. */
static void warn_of(Service *service, const json_t *id, json_t *unused) {
    for (void *at = json_object_iter(unused); at; at = json_object_iter_next(unused, at)) {
        const char *key = json_object_iter_key(at);
        if (json_object_get(service->warned, key) ||
            json_object_size(service->warned) >= MOST_WARNINGS)
            continue;
        json_object_set_new(service->warned, key, json_true());
        complain(service, "warning", id, key, "nefes does not use this, here or in later queries");
    }
}

static void enqueue(Service *service, json_t *request, const json_t *id) {
    Fault fault;
    json_t *unused = json_object();
    Query *query = query_parse(request, service->settings, unused, &fault);
    if (query && agenda_add(&service->agenda, query, &fault.error)) {
        warn_of(service, id, unused);
    } else {
        complain(service, "error", id, query ? "analyzeTurns" : fault.field, fault.error.text);
        query_free(query);
    }
    json_decref(unused);
}

static void hear(Service *service, const Buffer *line) {
    json_error_t flaw;
    json_t *request = json_loadb(line->bytes, line->length, 0, &flaw);
    json_t *id = json_object_get(request, "id"), *action = json_object_get(request, "action");
    if (!request) {
        Error error;
        error_set(&error, "The line is not JSON: %s", flaw.text);
        complain(service, "error", NULL, NULL, error.text);
    } else if (!json_is_string(id)) {
        complain(service, "error", NULL, NULL, "A query must be an object with a string as its id");
    } else if (action) {
        act(service, request, id, action);
    } else {
        enqueue(service, request, id);
    }
    json_decref(request);
}

static void serve(Service *service, LineReader *input, bool abandons) {
    bool is_open = true;
    while (!service->is_deserted && (is_open || (service->agenda.first && !abandons))) {
        if (is_open && (!service->agenda.first || line_reader_is_ready(input))) {
            LineResult result = line_reader_next(input, INFINITY);
            is_open = result != LINE_END;
            if (result == LINE_TOO_LONG)
                complain(service, "error", NULL, NULL, "The line is longer than 65536 bytes");
            else if (result == LINE_READ && input->line.length > 1)
                hear(service, &input->line);
        } else {
            work(service, LANE_LIMITED);
            work(service, LANE_ENDLESS);
            service->is_deserted |= stream_has_lost_reader(service->output);
        }
    }
}

bool analysis_serve(Engine *engine, const AnalysisSettings *settings, bool abandons, int input,
                    FILE *output, Error *error) {
    Service *service = calloc(1, sizeof *service);
    if (!service)
        return error_set(error, "out of memory");
    service->engine = engine;
    service->settings = settings;
    service->output = output;
    service->lanes[LANE_LIMITED].search = engine_search(engine);
    service->lanes[LANE_ENDLESS].search = search_new(SEARCH_MEGABYTES, 1);
    service->warned = json_object();
    bool is_equipped = service->lanes[LANE_ENDLESS].search && service->warned;
    LineReader reader = {.descriptor = input};
    if (is_equipped)
        serve(service, &reader, abandons);
    search_restrict(engine_search(engine), NULL);
    while (service->agenda.first)
        agenda_remove(&service->agenda, service->agenda.first);
    line_reader_free(&reader);
    search_free(service->lanes[LANE_ENDLESS].search);
    json_decref(service->warned);
    buffer_free(&service->line);
    free(service);
    return is_equipped || error_set(error, "out of memory");
}
