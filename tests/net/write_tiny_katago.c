/* write_tiny_katago VERSION: prints that model file, for the tests that are scripts. */
#include <stdio.h>

#include "base/text.h"
#include "net/tiny_katago.h"

int main(int argc, char **argv) {
    int version = 0;
    if (argc != 2 || !text_to_int(argv[1], &version))
        return 2;
    Buffer file = tiny_katago_file(version);
    bool is_written = fwrite(file.bytes, file.length, 1, stdout) == 1;
    buffer_free(&file);
    return !is_written;
}
