#include "gtp/request.h"

#include <string.h>

static void drop_controls_and_comment(char *line) {
    const char *at = line + (strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    for (; *at && *at != '#'; at++)
        if (*at == '\t' || ((unsigned char)*at >= ' ' && *at != 127))
            *line++ = *at;
    *line = '\0';
}

bool gtp_request_parse(char *line, Request *request) {
    static const char SPACES[] = " \t";
    drop_controls_and_comment(line);
    char *rest, *word = strtok_r(line, SPACES, &rest);
    if (!word)
        return false;
    request->id = "";
    if (word[strspn(word, "0123456789")] == '\0') {
        request->id = word;
        word = strtok_r(NULL, SPACES, &rest);
    }
    request->name = word ? word : "";
    for (request->count = 0; (word = strtok_r(NULL, SPACES, &rest)); request->count++)
        if (request->count < MAX_ARGUMENTS)
            request->arguments[request->count] = word;
    return true;
}

const char *gtp_request_join(const Request *request, int count, Buffer *text) {
    for (int i = 0; i < count; i++)
        buffer_printf(text, "%s%s", i > 0 ? " " : "", request->arguments[i]);
    return buffer_text(text);
}
