/* For libFuzzer: any setting either changes nothing and says why, or leaves usable parameters. */
#include <math.h>

#include "base/buffer.h"
#include "fuzz/fuzz.h"
#include "search/parameters.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Buffer setting = {0};
    buffer_append(&setting, bytes, length);
    SearchParameters usual = search_parameters_default(), changed = usual;
    Error error = {""};
    if (!search_parameters_set(&changed, buffer_text(&setting), &error))
        require(error.text[0] != '\0' && changed.exploration == usual.exploration);
    require(isfinite(changed.exploration + changed.caution) && changed.temperature_9x9 > 0);
    buffer_free(&setting);
    return 0;
}
