/* For libFuzzer: whatever a saved game holds, the page's core refuses it or shows a sound position.
 *
 * The input is four bytes of rules, and then steps: a Step, and a number of two bytes. */
#include "fuzz/exports.h"
#include "fuzz/fuzz.h"
#include "wasm/game.h"

enum { RULES_BYTES = 4, STEP_BYTES = 3 };

typedef enum { PLAY, MARK, TOGGLE, ACCEPT, RESUME, FORFEIT, ARRANGE, STEPS } Step;

static bool succeeded(void) {
    const char *answer = bridge_answer();
    bool failed = answer[0] == '!';
    require(failed || !answer[0] || is_json(answer));
    bridge_begin();
    return !failed;
}

/* The page names colours by words, so that no other number can arrive. */
static size_t arrange(const uint8_t *bytes, size_t count) {
    uint8_t *stones = malloc(count + 1);
    for (size_t i = 0; i < count; i++)
        stones[i] = bytes[i] % COLOURS;
    export_game_arrange(stones, (int)count, count % 2 ? BLACK : WHITE);
    free(stones);
    return count;
}

/* Returns how many bytes it has used. */
static size_t take_step(const uint8_t *bytes, size_t length) {
    Point number = (Point)(bytes[1] | bytes[2] << 8);
    Colour colour = number & 1 ? BLACK : WHITE;
    switch (bytes[0] % STEPS) {
    case PLAY:
        export_game_play(number);
        break;
    case MARK:
        export_game_mark_dead(number);
        break;
    case TOGGLE:
        export_game_toggle_dead(number);
        break;
    case ACCEPT:
        export_game_accept_dead(colour);
        break;
    case RESUME:
        export_game_resume();
        break;
    case FORFEIT:
        export_game_forfeit(colour, number & 2);
        break;
    default:
        return STEP_BYTES + arrange(bytes + STEP_BYTES, (size_t)number % (length - STEP_BYTES + 1));
    }
    return STEP_BYTES;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (length < RULES_BYTES)
        return 0;
    export_game_start((int8_t)bytes[0], (int8_t)bytes[1] * (bytes[3] & 8 ? 3.25 : 0.5),
                      (int8_t)bytes[2], bytes[3] & 1, bytes[3] & 2, bytes[3] & 4);
    if (!succeeded())
        return 0;
    for (size_t at = RULES_BYTES; at + STEP_BYTES <= length;) {
        at += take_step(bytes + at, length - at);
        if (!succeeded())
            return 0;
    }
    export_game_position();
    require(succeeded() && board_is_consistent(&loaded_game()->board));
    return 0;
}
