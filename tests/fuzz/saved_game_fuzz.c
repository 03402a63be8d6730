/* For libFuzzer: whatever a saved game holds, the page's core refuses it or shows a sound position.
 *
 * The input is four bytes of rules, and then parts of the game: a Part, and a number of two bytes.
 * Words cross the boundary by name, so no enum holds a number that it does not list. */
#include "fuzz/fuzz.h"
#include "wasm/game.h"

enum { RULES_BYTES = 4, PART_BYTES = 3 };

typedef enum { PLAY, MARK, TOGGLE, ACCEPT, RESUME, FORFEIT, ARRANGE, PARTS } Part;

static Rules rules_from(const uint8_t *bytes) {
    return (Rules){.size = (int8_t)bytes[0],
                   .komi_halves = (int8_t)bytes[1] * (bytes[3] & 8 ? 1 << 24 : 1),
                   .handicap = (int8_t)bytes[2],
                   .counting = bytes[3] & 1 ? COUNTING_ENCLOSED : COUNTING_AREA,
                   .agree_dead = bytes[3] & 2,
                   .first_capture = bytes[3] & 4};
}

static size_t arrange(PageGame *played, const uint8_t *bytes, size_t count) {
    played->start = (OptionalArrangement){
        true,
        {.to_move = count % 2 ? BLACK : WHITE, .breathless = {true, count > 0 && bytes[0] > 127}}};
    for (size_t i = 0; i < count; i++)
        APPEND(played->start.value.stones, bytes[i] % COLOURS);
    return count;
}

/* Returns how many bytes it has used. */
static size_t add_part(PageGame *played, PointList *toggles, const uint8_t *bytes, size_t length) {
    Point number = (Point)(bytes[1] | bytes[2] << 8);
    Colour colour = number & 1 ? BLACK : WHITE;
    switch (bytes[0] % PARTS) {
    case PLAY:
        APPEND(played->moves, number);
        break;
    case MARK:
        APPEND(played->dead.value, number);
        break;
    case TOGGLE:
        APPEND(*toggles, number);
        break;
    case ACCEPT:
        APPEND(played->accepted.value, colour);
        break;
    case RESUME:
        played->resumed_at = (OptionalInt){true, played->moves.count + number};
        break;
    case FORFEIT:
        played->forfeit =
            (OptionalForfeit){true, {colour, number & 2 ? END_TIME : END_RESIGNATION}};
        break;
    default:
        return PART_BYTES +
               arrange(played, bytes + PART_BYTES, (size_t)number % (length - PART_BYTES + 1));
    }
    return PART_BYTES;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (length < RULES_BYTES)
        return 0;
    PageGame played = {.rules = rules_from(bytes)};
    PointList toggles = {0};
    for (size_t at = RULES_BYTES; at + PART_BYTES <= length;)
        at += add_part(&played, &toggles, bytes + at, length - at);
    Game *game = call_game_open(&played);
    require((game == NULL) == (reply_cause() != NULL));
    if (game) {
        for (int i = 0; i < toggles.count; i++)
            call_game_toggle_dead(game, toggles.at[i]);
        PagePosition position = call_game_position(game);
        require(position.move_count == played.moves.count &&
                position.stones.count == board_points(&game->board));
        require(played.start.value.breathless.value ||
                (board_is_consistent(&game->board) && breathless_stone(&game->board) == NO_POINT));
        call_free_game(game);
    }
    reply_end();
    return 0;
}
