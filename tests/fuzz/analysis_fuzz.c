/* For libFuzzer: a configuration or a query is read, or refused with a reason. */
#include <string.h>

#include "analysis/query.h"
#include "fuzz/fuzz.h"

static void read_query(json_t *request, const AnalysisSettings *settings) {
    static Game game;
    Fault fault;
    json_t *unused = json_object();
    Query *query = query_parse(request, settings, unused, &fault);
    require(query || (fault.field && fault.error.text[0]));
    for (int i = 0; query && i < query->turn_count && i < 3; i++) {
        require(query_game_at(query, query->turns[i].number, &game) != EMPTY);
        require(game.move_count == query->turns[i].number && query->settings.visits > 0);
    }
    query_free(query);
    json_decref(unused);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    AnalysisSettings settings = analysis_settings_default();
    json_t *request = json_loadb((const char *)bytes, length, 0, NULL);
    if (json_is_object(request))
        read_query(request, &settings);
    json_decref(request);

    char *text = strndup((const char *)bytes, length);
    Error error = {""};
    require(analysis_settings_read(&settings, text, "\r\n", &error) || error.text[0]);
    require(settings.visits > 0 && settings.seconds >= 0);
    free(text);
    return 0;
}
