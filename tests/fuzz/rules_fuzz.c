/* For libFuzzer: whatever text gives rules, they are written back as the same, and as JSON. */
#include "fuzz/fuzz.h"
#include "rules/options.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Buffer text = {0};
    buffer_append(&text, bytes, length);
    Rules rules, again;
    if (rules_from_text(buffer_text(&text), &rules)) {
        require(rules_from_text(rules_to_text(&rules).text, &again) && rules_equal(&rules, &again));
        require(rules_check(&rules, NULL) == rules_check(&again, NULL));
        buffer_clear(&text);
        JsonWriter json = {&text};
        write_object_start(&json, NULL);
        write_rules(&json, &rules);
        write_object_end(&json);
        require(is_json(buffer_text(&text)));
    }
    buffer_free(&text);
    return 0;
}
