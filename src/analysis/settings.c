#include "analysis/settings.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "search/search.h"

AnalysisSettings analysis_settings_default(void) {
    return (AnalysisSettings){
        .visits = 500, .line_length = MAX_LINE - 1, .search_threads = 1, .analysis_threads = 1};
}

static bool read_count(const char *value, int least, int *count) {
    double number = 0;
    if (!text_to_number(value, &number) || number < least || number != floor(number))
        return false;
    *count = (int)fmin(number, MAX_VISITS);
    return true;
}

static SettingFate refuse(Error *error, const char *key, const char *wanted, const char *value) {
    error_set(error, "%s is %s, not '%s'", key, wanted, value);
    return SETTING_REFUSED;
}

SettingFate analysis_settings_set(AnalysisSettings *settings, const char *key, const char *value,
                                  Error *error) {
    static const char *const PERSPECTIVES[] = {"SIDETOMOVE", "BLACK", "WHITE", NULL};
    const struct {
        const char *key;
        int *count;
    } counts[] = {
        {"maxVisits", &settings->visits},
        {"analysisPVLen", &settings->line_length},
        {"numSearchThreads", &settings->search_threads},
        {"numSearchThreadsPerAnalysisThread", &settings->search_threads},
        {"numAnalysisThreads", &settings->analysis_threads},
    };
    for (int i = 0; i < COUNT_OF(counts); i++)
        if (text_equals_ignoring_case(key, counts[i].key))
            return read_count(value, 1, counts[i].count)
                       ? SETTING_TAKEN
                       : refuse(error, key, "a whole number from 1", value);
    if (text_equals_ignoring_case(key, "maxTime"))
        return text_to_number(value, &settings->seconds) && settings->seconds >= 0
                   ? SETTING_TAKEN
                   : refuse(error, key, "a number of seconds", value);
    if (!text_equals_ignoring_case(key, "reportAnalysisWinratesAs"))
        return SETTING_UNKNOWN;
    int perspective = text_find(value, PERSPECTIVES);
    if (perspective < 0)
        return refuse(error, key, "BLACK, WHITE or SIDETOMOVE", value);
    settings->perspective = perspective;
    return SETTING_TAKEN;
}

/* Ends `text` at the first of the `marks`, and returns what follows that; or NULL. */
static char *cut_at(char *text, const char *marks) {
    char *found = strpbrk(text, marks);
    if (found)
        *found++ = '\0';
    return found;
}

static const char *trimmed(char *text) {
    static const char MARGIN[] = " \t\r\"\xef\xbb\xbf"; /* with the bytes of a byte order mark */
    text += strspn(text, MARGIN);
    for (size_t length = strlen(text); length > 0 && strchr(MARGIN, text[length - 1]); length--)
        text[length - 1] = '\0';
    return text;
}

bool analysis_settings_read(AnalysisSettings *settings, char *text, const char *separators,
                            Error *error) {
    for (char *rest; text; text = rest) {
        rest = cut_at(text, separators);
        cut_at(text, "#");
        char *value = cut_at(text, "=");
        const char *key = trimmed(text);
        if (!value && key[0] != '\0')
            return error_set(error, "'%.60s' is not KEY = VALUE", key);
        if (value && analysis_settings_set(settings, key, trimmed(value), error) == SETTING_REFUSED)
            return false;
    }
    return true;
}
