#include "rooms/handicap.h"

#include <math.h>

/* A stone is worth about a rank on 19x19, and several on smaller boards. */
static float ranks_a_stone(int size) {
    return size <= 9 ? 5 : size <= 13 ? 2.5f : 1;
}

static float stones_between(const Room *room, const Standing *a, const Standing *b) {
    float worth = ranks_a_stone(room->terms.rules.size);
    if (room->tournament.format == FORMAT_MCMAHON) { /* less one, so that neighbours play even */
        float gap = (float)(a->score - b->score) / 2;
        return copysignf(fmaxf(fabsf(gap) - 1, 0), gap) / worth;
    }
    int first = room->members[a->member].rank, second = room->members[b->member].rank;
    bool are_ranked = first != NO_RANK && second != NO_RANK;
    float stones = are_ranked ? (float)(rank_level(first) - rank_level(second)) / worth : 0;
    /* Outside a tournament results count too. In halves, wins less games is wins less losses. */
    if (room->tournament.format == FORMAT_FREE)
        stones += (float)((a->wins - a->games) - (b->wins - b->games)) / 3;
    return stones;
}

int suggested_odds(const Room *room, const Standing *a, const Standing *b) {
    const Rules *rules = &room->terms.rules;
    if (!room->gives_handicaps || rules_is_capture_go(rules))
        return 0;
    float most = fmaxf((float)handicap_limit(rules->size), 1);
    return (int)fminf(fmaxf(stones_between(room, a, b), -most), most);
}

Rules rules_at_odds(const Rules *rules, int odds) {
    Rules changed = *rules;
    if (odds > 0) {
        changed.handicap = odds > 1 ? odds : 0;
        changed.komi_halves = 1;
    }
    return changed;
}
