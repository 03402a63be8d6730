/* What KataGo's configuration file and a query's overrideSettings can change here. */
#pragma once

#include "base/error.h"

typedef enum { PERSPECTIVE_MOVER, PERSPECTIVE_BLACK, PERSPECTIVE_WHITE } Perspective;

typedef struct {
    int visits;
    double seconds;  /* 0 for no limit */
    int line_length; /* after the first move */
    Perspective perspective;
    int search_threads, analysis_threads; /* their product is how many threads are wanted */
} AnalysisSettings;

typedef enum { SETTING_TAKEN, SETTING_UNKNOWN, SETTING_REFUSED } SettingFate;

AnalysisSettings analysis_settings_default(void);

SettingFate analysis_settings_set(AnalysisSettings *settings, const char *key, const char *value,
                                  Error *error);

/* Reads "KEY = VALUE # comment" between any of the `separators`, cutting `text` up. Unknown
 * keys, which most of KataGo's are, are passed over. */
bool analysis_settings_read(AnalysisSettings *settings, char *text, const char *separators,
                            Error *error);
