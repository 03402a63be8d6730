/* A libFuzzer target for the online protocol. Each line of the input is a client's message about
 * one game, and goes the way of a real one: parsed, judged, recorded, and shown as a state. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "server/games/pending.h"

static void require_json(Buffer *message) {
    require(is_json(buffer_text(message)));
    buffer_free(message);
}

static void record(const PendingRequest *pending, Event event, Table *table, Game *game) {
    Job job = {.record.skipped = table->record.count};
    require(pending_fill_job(pending, table, event, &job) &&
            table_absorb(table, &job.record, game));
    record_clear(&job.record);
    record_clear(&job.sequel);

    Judgement again = pending_judge(pending, table, game);
    require(again.refusal == NOT_REFUSED && !again.is_new);
    Buffer state = {0};
    message_state(&state, &(Scene){table, game, pending->received_at}, 0, table->record.count - 1);
    require_json(&state);
}

static void take_line(const char *text, size_t length, Table *table, Game *game) {
    PendingRequest pending = {.received_at = 1000 * table->record.count};
    Error detail = {""};
    Judgement judgement = {request_parse(text, length, &pending.request, &detail)};
    if (judgement.refusal == NOT_REFUSED && pending.request.game != 0)
        judgement = pending_judge(&pending, table, game);
    if (judgement.is_new)
        record(&pending, judgement.event, table, game);
    Buffer reply = {0};
    message_reply(&reply,
                  &(Reply){pending.request.id, judgement.refusal, judgement.verdict, detail.text});
    require_json(&reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static Game game;
    Table table = {.record.id = 1};
    for (const char *text = (const char *)bytes, *end = text + length; text < end;) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        size_t taken = (size_t)((line_end ? line_end : end) - text);
        take_line(text, taken, &table, &game);
        text += taken + (line_end != NULL);
    }
    table_clear(&table);
    return 0;
}
