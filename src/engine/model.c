#include "engine/model.h"

#include <stdlib.h>

#include "system/system.h"

enum { MAX_MODEL_BYTES = 256 << 20 };

/* The assembler includes in milliseconds what takes the compiler seconds as an array. */
__asm__(".section .rodata\n"
        ".balign 16\n"
        "model_start: .incbin \"" NEFES_MODEL "\"\n"
        "model_end:\n"
        ".previous\n");
extern const char model_start[] __attribute__((visibility("hidden")));
extern const char model_end[] __attribute__((visibility("hidden")));

const void *model_bytes(size_t *length) {
    *length = (uintptr_t)model_end - (uintptr_t)model_start;
    return model_start;
}

static Net *load(const void *bytes, size_t length, Error *error) {
    const char *kernel = getenv("NEFES_KERNEL");
    return net_load_for_kernel(bytes, length, kernel && kernel[0] ? kernel : NULL, error);
}

Net *model_load(const char *path, Error *error) {
    if (!path) {
        size_t length;
        const void *bytes = model_bytes(&length);
        return load(bytes, length, error);
    }
    Buffer file = {0};
    Net *net = NULL;
    if (file_read(path, MAX_MODEL_BYTES, &file, error)) {
        Error cause;
        net = load(buffer_text(&file), file.length, &cause);
        if (!net)
            error_set(error, "%s: %s", path, cause.text);
    }
    buffer_free(&file);
    return net;
}
