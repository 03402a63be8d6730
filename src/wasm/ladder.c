/* The levels and the adaptive opponent, for web/src/play/ladder.ts. */
#include "player/level.h"
#include "wasm/bridge.h"

static void reply_progress(const char *key, Progress progress) {
    write_object_start(reply(), key);
    write_int(reply(), "rung", progress.rung);
    write_int(reply(), "streak", progress.streak);
    write_object_end(reply());
}

WASM_EXPORT(ladder_describe, void) {
    write_object_start(reply(), NULL);
    for (int i = 0; LEVEL_NAMES[i]; i++)
        write_int(reply(), LEVEL_NAMES[i], rung_parse(LEVEL_NAMES[i]));
    write_int(reply(), "winsToClimb", WINS_TO_CLIMB);
    reply_progress("start", progress_start());
    write_object_end(reply());
}

WASM_EXPORT(ladder_after, int rung, int streak, int player_won) {
    reply_progress(NULL, progress_after((Progress){rung, streak}, player_won));
}
