/* Properties of whole tournaments, with random results, late entries and withdrawals. */
#include "filled.h"
#include "rooms/standings.h"

static void finish_games(void) {
    for (Pairing *pairing = room.pairings; pairing < room.pairings + room.pairing_count; pairing++)
        pairing_settle(pairing,
                       (Outcome){.reason = END_COUNT, .winner = random_below(&occasion.random, 3)});
}

static int meetings(int a, int b, int before) {
    int count = 0;
    for (int i = 0; i < before; i++)
        count += pairing_has(&room.pairings[i], a) && pairing_has(&room.pairings[i], b);
    return count;
}

/* Whether those in the set can all be paired afresh; an odd one sits out. */
static bool can_avoid_repeats(unsigned set, int before) {
    if (set == 0)
        return true;
    int first = __builtin_ctz(set);
    unsigned rest = set & ~(1U << first);
    bool can = __builtin_popcount(set) % 2 == 1 && can_avoid_repeats(rest, before);
    for (int other = 0; !can && other < room.member_count; other++)
        can = rest >> other & 1 && meetings(first, other, before) == 0 &&
              can_avoid_repeats(rest & ~(1U << other), before);
    return can;
}

static void check_round(unsigned playing, int before) {
    unsigned paired = 0;
    int repeats = 0, byes = 0;
    for (const Pairing *pairing = room.pairings + before;
         pairing < room.pairings + room.pairing_count; pairing++) {
        unsigned both = 1U << pairing->black | (pairing->white >= 0 ? 1U << pairing->white : 0);
        assert_int_equal(paired & both, 0);
        paired |= both;
        byes += pairing->white < 0;
        repeats += pairing->white >= 0 && meetings(pairing->black, pairing->white, before) > 0;
    }
    assert_int_equal(paired, playing);
    assert_int_equal(byes, __builtin_popcount(playing) % 2);
    assert_true(repeats == 0 || !can_avoid_repeats(playing, before));
}

static void everyone_is_paired_once_and_no_pair_repeats_needlessly(void **state) {
    (void)state;
    static const Format FORMATS[] = {FORMAT_FREE, FORMAT_SWISS, FORMAT_MCMAHON};
    for (int seed = 0; seed < 150; seed++) {
        fill_room(3 + seed % 7, FORMATS[seed % 3], seed);
        for (int round = 0; round < 10; round++) {
            if (random_below(&occasion.random, 6) == 0 && room.member_count < 11)
                add_member(-1 - random_below(&occasion.random, 20));
            room.members[2 + random_below(&occasion.random, room.member_count - 2)].plays ^=
                round % 3 == 2;
            unsigned playing = 0;
            for (int i = 0; i < room.member_count; i++)
                playing |= (unsigned)room.members[i].plays << i;
            int before = room.pairing_count;
            assert_int_equal(pair_next(), NOT_REFUSED);
            check_round(playing, before);
            finish_games();
        }
    }
}

static void a_round_robin_has_every_pair_once_in_the_fewest_rounds(void **state) {
    (void)state;
    for (int count = 2; count <= 17; count++) {
        fill_room(count, FORMAT_ROUND_ROBIN, count);
        while (pair_next() == NOT_REFUSED)
            finish_games();
        assert_int_equal(room.tournament.rounds, count - 1 + count % 2);
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                assert_int_equal(meetings(a, b, room.pairing_count), 1);
    }
}

static void a_late_entrant_to_a_round_robin_meets_everyone(void **state) {
    (void)state;
    for (int count = 3; count <= 10; count++) {
        fill_room(count, FORMAT_ROUND_ROBIN, count);
        while (pair_next() == NOT_REFUSED) {
            finish_games();
            if (room.tournament.rounds == 2)
                add_member(NO_RANK);
        }
        assert_int_equal(room.pairing_count, count * (count + 1) / 2);
    }
}

static void in_a_swiss_equals_meet_until_one_is_unbeaten(void **state) {
    (void)state;
    fill_room(MAX_MEMBERS, FORMAT_SWISS, 1);
    Standing standings[MAX_MEMBERS];
    for (int round = 0; round < 7; round++) {
        int before = room.pairing_count;
        standings_by_member(&room, standings);
        assert_int_equal(pair_next(), NOT_REFUSED);
        for (Pairing *pairing = room.pairings + before;
             pairing < room.pairings + room.pairing_count; pairing++) {
            if (round < 5)
                assert_int_equal(standings[pairing->black].score, standings[pairing->white].score);
            pairing->result = pairing->black < pairing->white ? RESULT_BLACK : RESULT_WHITE;
        }
    }
    standings_in_order(&room, standings);
    assert_true(standings[0].member == 0 && standings[0].wins == 2 * 7 &&
                standings[1].wins == 2 * 6);
}

static void nobody_has_a_second_bye_before_all_have_had_one(void **state) {
    (void)state;
    fill_room(9, FORMAT_SWISS, 3);
    for (int round = 0; round < 5; round++) {
        assert_int_equal(pair_next(), NOT_REFUSED);
        finish_games();
    }
    for (int i = 0; i < room.member_count; i++)
        assert_in_range(meetings(i, NOBODY, room.pairing_count), 0, 1);
}

static void a_round_waits_for_results_and_is_paired_once(void **state) {
    (void)state;
    fill_room(4, FORMAT_SWISS, 1);
    assert_int_equal(order_from(1, (Order){ORDER_PAIR, .round = 1}), REFUSED_NOT_THE_HOST);
    assert_int_equal(order_from(0, (Order){ORDER_PAIR, .round = 2}), REFUSED_STALE);
    for (int tap = 0; tap < 2; tap++)
        assert_int_equal(order_from(0, (Order){ORDER_PAIR, .round = 1}), NOT_REFUSED);
    assert_int_equal(pair_next(), REFUSED_NOT_NOW);
    assert_int_equal(room.pairing_count, 2);
}

static void in_a_class_the_weaker_gets_stones_and_the_odd_one_the_computer(void **state) {
    (void)state;
    fill_room(3, FORMAT_FREE, 1);
    room.members[0].rank = -5;
    room.members[1].rank = -9;
    occasion.present[2] = false;
    assert_int_equal(pair_next(), NOT_REFUSED);
    occasion.present[2] = true;
    assert_int_equal(pair_next(), NOT_REFUSED);
    assert_int_equal(pair_next(), REFUSED_NOBODY_TO_PAIR);
    const Pairing *first = &room.pairings[0], *second = &room.pairings[1];
    assert_true(first->black == 1 && first->white == 0 && second->black == 2 &&
                second->white == COMPUTER);
    Record game;
    assert_true(room_write_game(&room, first, 0, &game));
    assert_true(game.terms.rules.handicap == 4 && game.terms.rules.komi_halves == 1);
    record_clear(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_is_paired_once_and_no_pair_repeats_needlessly),
        cmocka_unit_test(a_round_robin_has_every_pair_once_in_the_fewest_rounds),
        cmocka_unit_test(a_late_entrant_to_a_round_robin_meets_everyone),
        cmocka_unit_test(in_a_swiss_equals_meet_until_one_is_unbeaten),
        cmocka_unit_test(nobody_has_a_second_bye_before_all_have_had_one),
        cmocka_unit_test(a_round_waits_for_results_and_is_paired_once),
        cmocka_unit_test(in_a_class_the_weaker_gets_stones_and_the_odd_one_the_computer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
