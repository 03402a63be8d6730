/* For libFuzzer: whatever the input, each command gets exactly one well-formed reply. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/text.h"
#include "gtp/gtp.h"
#include "gtp/request.h"
#include "net/tiny_net.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* Leaves out the commands that touch files or end the session, and counts the others. */
static int write_commands(int file, const uint8_t *bytes, size_t length) {
    static const char *const LEFT_OUT[] = {"loadsgf", "printsgf", "quit", NULL};
    static Request request;
    int count = 0;
    for (size_t start = 0, end; start < length; start = end + 1) {
        const uint8_t *newline = memchr(bytes + start, '\n', length - start);
        end = newline ? (size_t)(newline - bytes) : length;
        char *line = strndup((const char *)bytes + start, end - start), *parts = strdup(line);
        bool is_command = gtp_request_parse(parts, &request);
        if (!is_command || text_find(request.name, LEFT_OUT) < 0) {
            dprintf(file, "%s\n", line);
            count += is_command;
        }
        free(parts);
        free(line);
    }
    return count;
}

/* The real network would take all of the fuzzer's time. */
static Engine *tiny_engine(void) {
    Buffer model = tiny_net_file((Shape){.blocks = 1, .width = 8, .hidden = 8}, 1);
    FILE *file = tmpfile();
    fwrite(model.bytes, 1, model.length, file);
    fflush(file);
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    Engine *engine = engine_new(&(EngineSettings){path, .threads = 1}, NULL);
    fclose(file);
    buffer_free(&model);
    return engine;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static Engine *engine;
    if (!engine)
        engine = tiny_engine();
    int input = memfd_create("commands", 0), commands = write_commands(input, bytes, length);
    lseek(input, 0, SEEK_SET);
    char *replies;
    size_t size;
    FILE *output = open_memstream(&replies, &size);
    gtp_serve(engine, &(GtpSettings){.strength = {RUNG_HARD, 2}, .may_resign = true}, input,
              output);
    fclose(output);
    close(input);
    for (const char *reply = replies; *reply; commands--) {
        const char *end = strstr(reply, "\n\n");
        assert(end && (*reply == '=' || *reply == '?'));
        reply = end + 2;
    }
    assert(commands == 0);
    free(replies);
    return 0;
}
