/* For libFuzzer: any share link either fails to open, or gives a game that can be shared again. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "review/link.h"
#include "sgf/parse.h"

/* Appends the link for the main line of the game that `link` holds, if it holds one. */
static bool share_again(const char *link, Buffer *again) {
    Buffer text = {0};
    SgfRecord record = {0};
    SgfProblems problems = {0};
    bool opened = link_read(link, &text) == LINK_READ &&
                  sgf_parse(text.bytes, text.length, &record, &problems);
    if (opened) {
        const SgfNode *last = record.first_game;
        while (last->child)
            last = last->child;
        require(link_write(last, again));
    }
    sgf_free(&record);
    buffer_free(&text);
    return opened;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Buffer given = {0}, once = {0}, twice = {0};
    buffer_append(&given, bytes, length);
    if (share_again(buffer_text(&given), &once))
        require(share_again(once.bytes, &twice) && strcmp(once.bytes, twice.bytes) == 0);
    buffer_free(&given);
    buffer_free(&once);
    buffer_free(&twice);
    return 0;
}
