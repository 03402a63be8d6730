/* The planes and numbers that are left at 0 are for KataGo's encore, group tax, button and uneven
 * thinking time, which our rules never have. */
#include "net/katago/input.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "rules/recollection.h"

enum {
    PLANE_OWN = 1,
    PLANE_OPPONENT,
    PLANE_ONE_LIBERTY, /* then two, and three */
    PLANE_FORBIDDEN = 6,
    PLANE_LAST_MOVE = 9, /* then the four before */
    PLANE_CAUGHT = 14,   /* then the same on the two boards before */
    PLANE_LADDER_START = 17,
    PLANE_OWN_AREA,
    PLANE_OPPONENT_AREA,
};

enum {
    GLOBAL_LAST_PASSED = 0, /* then the four moves before */
    GLOBAL_KOMI = 5,
    GLOBAL_SUPERKO,
    GLOBAL_SUPERKO_KIND,
    GLOBAL_SUICIDE,
    GLOBAL_TERRITORY,
    GLOBAL_SEKI_UNCOUNTED,
    GLOBAL_PASS_ENDS = 14,
    GLOBAL_KOMI_PARITY = 18,
};

static void encode_stones(KatagoInput *input, const Position *position) {
    const Board *board = &position->board;
    for (int point = 0; point < board_points(board); point++) {
        if (board->stone[point] == EMPTY) {
            input->planes[point] = position_repeats(position, (Point)point) << PLANE_FORBIDDEN;
            continue;
        }
        input->planes[point] =
            1u << (board->stone[point] == position->to_move ? PLANE_OWN : PLANE_OPPONENT);
        int liberties = chain_liberties(board, (Point)point);
        if (liberties >= 1 && liberties <= 3)
            input->planes[point] |= 1u << (PLANE_ONE_LIBERTY + liberties - 1);
    }
}

static void encode_recent_moves(KatagoInput *input, const Position *position) {
    for (int back = 0; back < RECENT_MOVES && position->recent[back] != NO_POINT; back++) {
        if (position->recent[back] == PASS)
            input->globals[GLOBAL_LAST_PASSED + back] = 1;
        else
            input->planes[position->recent[back]] |= 1u << (PLANE_LAST_MOVE + back);
    }
}

static const Ladders *remembered_ladders(LadderMemory *memory, const Recollection *then,
                                         Colour hunted) {
    uint64_t terms =
        (uint64_t)((then->ko - NO_POINT) * (MAX_SIZE + 1) + then->board.size) * COLOURS + hunted;
    uint64_t key = then->board.hash ^ scramble(terms);
    size_t slot = key % LADDER_MEMORIES;
    if (memory->keys[slot] != key)
        ladders_read(&memory->ladders[slot], &then->board, then->ko, hunted);
    memory->keys[slot] = key;
    return &memory->ladders[slot];
}

/* Where a move is unknown, the board after it stands in for the one before. */
static void encode_ladders(KatagoInput *input, const Position *position, LadderMemory *memory) {
    Recollection then = position_recall(position);
    for (int back = 0; back < 3; back++) {
        if (back > 0)
            position_recall_earlier(position, &then);
        Colour hunted = then.back % 2 ? position->to_move : opponent(position->to_move);
        const Ladders *ladders = remembered_ladders(memory, &then, hunted);
        for (int point = 0; point < board_points(&then.board); point++) {
            input->planes[point] |= ladders->caught[point] << (PLANE_CAUGHT + back) |
                                    (back == 0 && ladders->starts[point]) << PLANE_LADDER_START;
        }
    }
}

static void encode_area(KatagoInput *input, const Position *position) {
    uint8_t area[MAX_POINTS];
    area_read(&position->board, position->rules.suicide, area);
    for (int point = 0; point < board_points(&position->board); point++)
        if (area[point] != EMPTY)
            input->planes[point] |=
                1u << (area[point] == position->to_move ? PLANE_OWN_AREA : PLANE_OPPONENT_AREA);
}

/* A count by area moves in steps of two. This wave rises through each komi that can draw. */
static float komi_parity(float komi, int points) {
    float phase = (komi - (float)(points % 2) + 0.5f) / 2;
    return 0.5f - fabsf(2 * (phase - floorf(phase)) - 1);
}

void katago_encode(KatagoInput *input, const Position *position, float komi, LadderMemory *memory) {
    const float komi_unit = 20;
    const Rules *rules = &position->rules;
    int points = board_points(&position->board);
    float *globals = memset(input->globals, 0, sizeof input->globals);
    encode_stones(input, position);
    encode_recent_moves(input, position);
    encode_ladders(input, position, memory);

    float most = (float)points + komi_unit;
    float own_komi = fminf(fmaxf(position->to_move == WHITE ? komi : -komi, -most), most);
    globals[GLOBAL_KOMI] = own_komi / komi_unit;
    globals[GLOBAL_SUPERKO] = (float)(rules->ko != KO_SIMPLE);
    globals[GLOBAL_SUPERKO_KIND] =
        (float)((rules->ko == KO_POSITIONAL) - (rules->ko == KO_SITUATIONAL)) / 2;
    globals[GLOBAL_SUICIDE] = rules->suicide;
    globals[GLOBAL_PASS_ENDS] = (float)(position->passes > 0);
    if (position->stones_cost) {
        globals[GLOBAL_TERRITORY] = globals[GLOBAL_SEKI_UNCOUNTED] = 1;
    } else {
        encode_area(input, position);
        globals[GLOBAL_KOMI_PARITY] = komi_parity(own_komi, points);
    }
}
