/* A round is the matching of least cost. Each kind of cost outweighs any sum of those below it. */
#include "rooms/pairing.h"

#include <stdlib.h>

#include "rooms/handicap.h"
#include "rooms/matching.h"

#define COST_OF_MEETING_AGAIN INT64_C(1000000000000000)
enum { COST_OF_SCORE_GAP = 100000, COST_OF_SAME_COLOUR = 1000, MOST_CHANCE_COST = 10 };

/* The rungs that need no search, so that a server can afford them. */
enum { FIRST_RUNG = 3, LOWEST_RUNG = 1, HIGHEST_RUNG = 8 };

_Static_assert((int)MAX_MEMBERS <= (int)MAX_MATCHED, "a whole room must fit a matching");

/* Those to pair. An odd number is made up by NOBODY, who stands last. */
typedef struct {
    int count;
    int members[MAX_MEMBERS];
    int lowest_score;
    Standing standings[MAX_MEMBERS];
    int blacks[MAX_MEMBERS]; /* how many more of their even games were as Black */
    /* A bye or a game with the computer counts as meeting oneself. */
    uint16_t meetings[MAX_MEMBERS][MAX_MEMBERS];
    int64_t costs[MAX_MEMBERS * MAX_MEMBERS];
} Field;

static Field *field_new(const Room *room) {
    Field *field = calloc(1, sizeof *field);
    if (!field)
        return NULL;
    standings_by_member(room, field->standings);
    for (const Pairing *pairing = room->pairings; pairing < room->pairings + room->pairing_count;
         pairing++) {
        if (!room_counts(room, pairing))
            continue;
        int black = pairing->black, white = pairing->white >= 0 ? pairing->white : black;
        field->meetings[white][black] = ++field->meetings[black][white];
        field->blacks[black] += pairing->odds == 0;
        field->blacks[white] -= pairing->odds == 0;
    }
    return field;
}

static void gather(Field *field, const Room *room, const bool *present) {
    field->lowest_score = INT32_MAX;
    for (int i = 0; i < room->member_count; i++) {
        bool is_available =
            room->tournament.format != FORMAT_FREE || (present[i] && !room_is_busy(room, i));
        if (!room->members[i].plays || !is_available)
            continue;
        field->members[field->count++] = i;
        if (field->standings[i].score < field->lowest_score)
            field->lowest_score = field->standings[i].score;
    }
    if (field->count % 2 == 1)
        field->members[field->count++] = NOBODY;
}

/* The circle method, which a round robin follows so as not to run into a dead end. `a` < `b`. */
static bool meet_on_schedule(int a, int b, int count, int round) {
    return (b == count - 1 ? 2 * a : a + b) % (count - 1) == round % (count - 1);
}

static int64_t cost_between(const Field *field, const Room *room, int a, int b, Random *random) {
    int first = field->members[a], second = field->members[b];
    int meetings = field->meetings[first][second == NOBODY ? first : second];
    if (room->tournament.format ==
        FORMAT_ROUND_ROBIN) { /* sitting out costs as a pair that is dropped */
        return COST_OF_MEETING_AGAIN * (meetings > 0 || second == NOBODY) +
               !meet_on_schedule(a, b, field->count, room->tournament.rounds);
    }
    /* A second bye is better than a second meeting. */
    if (second == NOBODY) {
        int64_t height = field->standings[first].score - field->lowest_score + 2;
        return COST_OF_MEETING_AGAIN / (MAX_ROUNDS + 1) * meetings +
               COST_OF_SCORE_GAP * height * height * MAX_MEMBERS +
               random_below(random, MOST_CHANCE_COST);
    }
    int64_t gap = field->standings[first].score - field->standings[second].score;
    bool are_due_same = field->blacks[first] * field->blacks[second] > 0;
    return COST_OF_MEETING_AGAIN * (meetings < MAX_ROUNDS ? meetings : MAX_ROUNDS) +
           COST_OF_SCORE_GAP * gap * gap + (are_due_same ? COST_OF_SAME_COLOUR : 0) +
           random_below(random, MOST_CHANCE_COST);
}

static Pairing game_between(const Field *field, const Room *room, int a, int b, Random *random) {
    int odds = suggested_odds(room, &field->standings[a], &field->standings[b]);
    int due = field->blacks[a] - field->blacks[b];
    bool a_is_white = odds != 0 ? odds > 0 : due != 0 ? due > 0 : random_below(random, 2);
    return (Pairing){.game = game_id_from_bits(random_next(random)),
                     .black = (int16_t)(a_is_white ? b : a),
                     .white = (int16_t)(a_is_white ? a : b),
                     .odds = (uint8_t)abs(odds)};
}

/* The computer's rung follows the member's wins less losses. */
static Pairing odd_one_out(const Field *field, const Room *room, int member, Random *random) {
    if (room->tournament.format != FORMAT_FREE)
        return (Pairing){.black = (int16_t)member, .white = NOBODY, .result = RESULT_BLACK};
    int rung = FIRST_RUNG + field->standings[member].wins - field->standings[member].games;
    rung = rung < LOWEST_RUNG ? LOWEST_RUNG : rung > HIGHEST_RUNG ? HIGHEST_RUNG : rung;
    return (Pairing){game_id_from_bits(random_next(random)), (int16_t)member, COMPUTER,
                     .rung = (uint8_t)rung};
}

static void add_pairing(Room *room, Pairing pairing) {
    room->pairings[room->pairing_count++] = pairing;
    for (int i = 0; i < room->member_count; i++)
        if (pairing_has(&pairing, i) || (room->members[i].challenges >= 0 &&
                                         pairing_has(&pairing, room->members[i].challenges)))
            room->members[i].challenges = NOBODY;
}

static Refusal add_round(Field *field, Room *room, Random *random) {
    int count = field->count, partners[MAX_MEMBERS], before = room->pairing_count;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            field->costs[a * count + b] = field->costs[b * count + a] =
                cost_between(field, room, a, b, random);
    if (!match_cheapest(count, field->costs, partners))
        return REFUSED_UNAVAILABLE;
    for (int a = 0; a < count; a++) {
        int first = field->members[a], second = field->members[partners[a]];
        if (partners[a] < a || (room->tournament.format == FORMAT_ROUND_ROBIN &&
                                (second == NOBODY || field->meetings[first][second] > 0)))
            continue;
        Pairing pairing = second == NOBODY ? odd_one_out(field, room, first, random)
                                           : game_between(field, room, first, second, random);
        pairing.round = (uint8_t)(room->tournament.rounds + 1);
        add_pairing(room, pairing);
    }
    room->tournament.rounds += room->pairing_count > before;
    return room->pairing_count > before ? NOT_REFUSED : REFUSED_NOBODY_TO_PAIR;
}

static bool awaits_results(const Room *room) {
    bool awaits = false;
    for (int i = 0; room->tournament.format != FORMAT_FREE && i < room->pairing_count; i++)
        awaits |= room->pairings[i].round > 0 && room->pairings[i].result == RESULT_OPEN;
    return awaits;
}

Refusal room_pair_round(Room *room, const bool *present, Random *random) {
    if (awaits_results(room))
        return REFUSED_NOT_NOW;
    Field *field = field_new(room);
    if (!field)
        return REFUSED_UNAVAILABLE;
    gather(field, room, present);
    bool is_alone = field->count == 2 && field->members[1] == NOBODY;
    Refusal refusal = REFUSED_NOBODY_TO_PAIR;
    if (room->tournament.rounds == MAX_ROUNDS ||
        room->pairing_count + field->count / 2 > MAX_PAIRINGS)
        refusal = REFUSED_TOO_OFTEN;
    else if (!is_alone || room->tournament.format == FORMAT_FREE)
        refusal = add_round(field, room, random);
    free(field);
    return refusal;
}

Refusal room_pair_two(Room *room, int first, int second, Random *random) {
    if (room->pairing_count == MAX_PAIRINGS)
        return REFUSED_TOO_OFTEN;
    Field *field = field_new(room);
    if (!field)
        return REFUSED_UNAVAILABLE;
    add_pairing(room, game_between(field, room, first, second, random));
    free(field);
    return NOT_REFUSED;
}
