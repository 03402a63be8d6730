/* For libFuzzer: whatever the input, each command gets exactly one well-formed reply. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/text.h"
#include "fuzz/fuzz.h"
#include "gtp/gtp.h"
#include "gtp/request.h"
#include "net/tiny_net.h"

/* Thinking is slow, so there is a little of it, and on small boards only. */
enum { SMALL_SIZE = 4, MOST_THOUGHTS = 2 };

typedef struct {
    int size, thoughts;
} Budget;

static bool thinks(const char *name) {
    return strcasestr(name, "genmove") || strcasestr(name, "final_") ||
           strcasestr(name, "place_free") || strcasestr(name, "clear_cache");
}

/* No command may touch a file, or end the session. */
static bool admit(const Request *request, Budget *budget) {
    const char *name = request->name;
    if (text_equals_ignoring_case(name, "loadsgf") || text_equals_ignoring_case(name, "quit") ||
        (text_equals_ignoring_case(name, "printsgf") && request->count > 0))
        return false;
    int size;
    if (text_equals_ignoring_case(name, "boardsize") && request->count > 0 &&
        text_to_int(request->arguments[0], &size) && size > budget->size)
        budget->size = size;
    return !thinks(name) || (budget->size == SMALL_SIZE && ++budget->thoughts <= MOST_THOUGHTS);
}

/* Returns how many commands it has written. */
static int write_commands(int file, const uint8_t *bytes, size_t length) {
    static Request request;
    Budget budget = {SMALL_SIZE};
    Buffer script = {0};
    buffer_printf(&script, "boardsize %d\n", SMALL_SIZE);
    int count = 1;
    for (size_t start = 0, end; start < length; start = end + 1) {
        const uint8_t *newline = memchr(bytes + start, '\n', length - start);
        end = newline ? (size_t)(newline - bytes) : length;
        char *line = strndup((const char *)bytes + start, end - start), *parts = strdup(line);
        bool is_command = gtp_request_parse(parts, &request);
        if (!is_command || admit(&request, &budget)) {
            buffer_printf(&script, "%s\n", line);
            count += is_command;
        }
        free(parts);
        free(line);
    }
    require(pwrite(file, script.bytes, script.length, 0) == (ssize_t)script.length);
    buffer_free(&script);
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
    char *replies;
    size_t size;
    FILE *output = open_memstream(&replies, &size);
    gtp_serve(engine, &(GtpSettings){.strength = {RUNG_HARD, 1}, .may_resign = true}, input,
              output);
    fclose(output);
    close(input);
    for (const char *reply = replies; *reply; commands--) {
        const char *end = strstr(reply, "\n\n");
        require(end && (*reply == '=' || *reply == '?'));
        reply = end + 2;
    }
    require(commands == 0);
    free(replies);
    return 0;
}
