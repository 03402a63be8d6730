/* For libFuzzer: any bytes, of any format, either fail to open, or replay and survive being
 * written. */
#include <string.h>

#include "files/record_file.h"
#include "formats/game_link.h"
#include "fuzz/fuzz.h"
#include "sgf/replay.h"
#include "sgf/write.h"

static uint64_t final_position(const SgfRecord *record) {
    static SgfPosition position;
    bool replayed = sgf_replay_to_end(record->last_game, &position, NULL);
    require(replayed && board_is_consistent(&position.game.board));
    return position.game.board.hash + position.game.rules.komi_halves;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    SgfRecord first = {0}, second = {0};
    SgfProblems problems;
    Error error;
    Buffer text = {0};
    buffer_append(&text, bytes, length);
    game_link_server(buffer_text(&text));
    buffer_free(&text);
    if (!record_decode(bytes, length, NULL, &first, &problems, &error))
        return 0;
    Buffer once = {0}, twice = {0};
    bool copied = sgf_write(&first, &once) &&
                  record_decode(once.bytes, once.length, NULL, &second, &problems, &error) &&
                  sgf_write(&second, &twice);
    require(copied && strcmp(once.bytes, twice.bytes) == 0);
    require(final_position(&first) == final_position(&second));
    buffer_free(&once);
    buffer_free(&twice);
    sgf_free(&first);
    sgf_free(&second);
    return 0;
}
