/* A room with members, and the host's orders. Member 0 is the host, and plays too. */
#pragma once

#include <stdio.h>

#include "rooms/order.h"
#include "rules/ruleset.h"
#include "support/test.h"

static Room room;
static Occasion occasion;

static inline Refusal order_from(int member, Order order) {
    snprintf(order.seat.token_hash, sizeof order.seat.token_hash, "%064d", member);
    order.tournament.number += room.tournament.number;
    Refusal refusal = room_obey(&room, &order, &occasion);
    assert_true(room_is_sound(&room));
    return refusal;
}

static inline void add_member(int rank) {
    Order order = {room.member_count == 0 ? ORDER_CREATE : ORDER_JOIN, .rank = rank,
                   .terms = {rules_preset(RULESET_NEFES, 19, 0)}};
    snprintf(order.seat.name, sizeof order.seat.name, "P%d", room.member_count);
    occasion.present[room.member_count] = true;
    assert_int_equal(order_from(room.member_count, order), NOT_REFUSED);
}

static inline void fill_room(int count, Format format, uint64_t seed) {
    room = (Room){.id = 1};
    occasion = (Occasion){.random = {seed}};
    while (room.member_count < count)
        add_member(NO_RANK);
    room.members[0].plays = true;
    assert_int_equal(
        order_from(0, (Order){ORDER_BEGIN, .tournament = {1, format, HIGHEST_RANK, LOWEST_RANK}}),
        NOT_REFUSED);
}

static inline Refusal pair_next(void) {
    return order_from(0, (Order){ORDER_PAIR, .round = room.tournament.rounds + 1});
}
