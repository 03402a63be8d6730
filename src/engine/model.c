#include "engine/model.h"

#include <stdlib.h>

#include "system/embed.h"
#include "system/gzip.h"

EMBED(built_in_model, NEFES_MODEL);
EMBED(large_board_model, NEFES_LARGE_MODEL);

enum { MAX_MODEL_BYTES = 1 << 30 };

const void *model_bytes(int size, size_t *length) {
    *length = is_large_board(size) ? large_board_model_length : built_in_model_length;
    return is_large_board(size) ? large_board_model_bytes : built_in_model_bytes;
}

static Net *load(const void *bytes, size_t length, Error *error) {
    const char *kernel = getenv("NEFES_KERNEL");
    return net_load_for_kernel(bytes, length, kernel && kernel[0] ? kernel : NULL, error);
}

Net *model_load_built_in(int size, Error *error) {
    size_t length;
    const void *bytes = model_bytes(size, &length);
    return load(bytes, length, error);
}

Net *model_load(const char *path, Error *error) {
    Buffer file = {0};
    Net *net = NULL;
    if (gzip_file_read(path, MAX_MODEL_BYTES, &file, error)) {
        Error cause;
        net = load(buffer_text(&file), file.length, &cause);
        if (!net)
            error_set(error, "%s: %s", path, cause.text);
    }
    buffer_free(&file);
    return net;
}
