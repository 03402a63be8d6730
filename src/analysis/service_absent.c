/* Takes the place of the service in a build without a JSON parser. */
#include "analysis/service.h"

bool analysis_serve(Engine *engine, const AnalysisSettings *settings, bool abandons, int input,
                    FILE *output, Error *error) {
    (void)engine, (void)settings, (void)abandons, (void)input, (void)output;
    return error_set(error,
                     "this nefes was built without the Jansson library, which reads the queries");
}
