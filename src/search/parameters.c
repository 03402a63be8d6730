#include "search/parameters.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "rules/point.h"

typedef struct {
    const char *name;
    size_t offset;
    float usual, least, most;
} Parameter;

#define FIELD(name) #name, offsetof(SearchParameters, name)

static const Parameter PARAMETERS[] = {
    {FIELD(exploration), 0.95f, 0, 100},         {FIELD(untried_discount), 0.1f, -2, 2},
    {FIELD(temperature), 1, 0.1f, 10},           {FIELD(temperature_9x9), 1.45f, 0.1f, 10},
    {FIELD(temperature_19x19), 0.85f, 0.1f, 10}, {FIELD(points_weight), 0.5f, 0, 10},
    {FIELD(decided_points_weight), 0.5f, 0, 10}, {FIELD(caution), 2.5f, 0, 100},
    {FIELD(contender_share), 0.2f, 0, 1},
};

enum { PARAMETER_COUNT = sizeof PARAMETERS / sizeof *PARAMETERS };

static void store(SearchParameters *parameters, const Parameter *parameter, float value) {
    memcpy((char *)parameters + parameter->offset, &value, sizeof value);
}

SearchParameters search_parameters_default(void) {
    SearchParameters parameters = {0};
    for (int i = 0; i < PARAMETER_COUNT; i++)
        store(&parameters, &PARAMETERS[i], PARAMETERS[i].usual);
    return parameters;
}

static bool refuse_name(Error *error) {
    char names[sizeof error->text] = "";
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        size_t used = strlen(names);
        (void)snprintf(names + used, sizeof names - used, "%s%s", i > 0 ? ", " : "",
                       PARAMETERS[i].name);
    }
    return error_set(error, "give NAME=VALUE, where NAME is one of %s", names);
}

bool search_parameters_set(SearchParameters *parameters, const char *setting, Error *error) {
    for (const Parameter *known = PARAMETERS; known < PARAMETERS + PARAMETER_COUNT; known++) {
        size_t length = strlen(known->name);
        if (strncmp(setting, known->name, length) != 0 || setting[length] != '=')
            continue;
        double value = 0;
        if (!text_to_number(setting + length + 1, &value) || (float)value < known->least ||
            (float)value > known->most)
            return error_set(error, "%s is a number from %g to %g", known->name, known->least,
                             known->most);
        store(parameters, known, (float)value);
        return true;
    }
    return refuse_name(error);
}

float policy_temperature(const SearchParameters *parameters, bool is_calibrated, int size) {
    if (is_calibrated)
        return parameters->temperature;
    float beyond_nine = size > 9 ? (float)(size - 9) / (MAX_SIZE - 9) : 0;
    return parameters->temperature_9x9 +
           (parameters->temperature_19x19 - parameters->temperature_9x9) * beyond_nine;
}
