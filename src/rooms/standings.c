#include "rooms/standings.h"

#include <stdlib.h>

int pairing_halves_for(const Pairing *pairing, int member) {
    PairingResult win = pairing->black == member ? RESULT_BLACK : RESULT_WHITE;
    return pairing->result == win ? 2 : pairing->result == RESULT_DRAW;
}

static int starting_score(const Room *room, int member) {
    const Tournament *tournament = &room->tournament;
    if (tournament->format != FORMAT_MCMAHON)
        return 0;
    int level = rank_level(room->members[member].rank);
    level = level > rank_level(tournament->bar) ? rank_level(tournament->bar) : level;
    return 2 * (level < rank_level(tournament->floor) ? rank_level(tournament->floor) : level);
}

static void add_up_own(const Room *room, Standing *standing) {
    int rounds_missed = room->tournament.rounds;
    for (const Pairing *pairing = room->pairings; pairing < room->pairings + room->pairing_count;
         pairing++) {
        if (!pairing_has(pairing, standing->member) || !room_counts(room, pairing))
            continue;
        rounds_missed--;
        standing->wins += pairing_halves_for(pairing, standing->member);
        standing->games +=
            pairing->game != 0 && pairing->result != RESULT_OPEN && pairing->result != RESULT_VOID;
    }
    standing->score = starting_score(room, standing->member) + standing->wins;
    if (room->tournament.format == FORMAT_MCMAHON)
        standing->score += rounds_missed / 2 * 2; /* rounded down to whole points, as is usual */
}

/* Of the opponents' `values`, with `stand_in` for each round without an opponent. */
static int sum_over_opponents(const Room *room, int member, const int *values, int stand_in) {
    int sum = 0, met = 0;
    for (const Pairing *pairing = room->pairings; pairing < room->pairings + room->pairing_count;
         pairing++) {
        if (pairing_has(pairing, member) && room_counts(room, pairing) && pairing->white >= 0 &&
            pairing->result != RESULT_VOID) {
            sum += values[pairing_opponent_of(pairing, member)];
            met++;
        }
    }
    return sum + stand_in * (room->tournament.rounds - met);
}

void standings_by_member(const Room *room, Standing *standings) {
    int scores[MAX_MEMBERS], sums[MAX_MEMBERS];
    for (int i = 0; i < room->member_count; i++) {
        standings[i] = (Standing){.member = i};
        add_up_own(room, &standings[i]);
        scores[i] = standings[i].score;
    }
    for (int i = 0; i < room->member_count; i++)
        standings[i].sos = sums[i] = sum_over_opponents(room, i, scores, starting_score(room, i));
    for (int i = 0; i < room->member_count; i++)
        standings[i].sosos =
            sum_over_opponents(room, i, sums, starting_score(room, i) * room->tournament.rounds);
}

static int compare_merit(const Standing *a, const Standing *b) {
    if (a->score != b->score)
        return b->score - a->score;
    return a->sos != b->sos ? b->sos - a->sos : b->sosos - a->sosos;
}

static int compare_standings(const void *left, const void *right) {
    const Standing *a = left, *b = right;
    return compare_merit(a, b) != 0 ? compare_merit(a, b) : a->member - b->member;
}

static bool takes_part(const Room *room, int member) {
    bool found = room->members[member].plays;
    for (int i = 0; !found && i < room->pairing_count; i++)
        found = pairing_has(&room->pairings[i], member) && room_counts(room, &room->pairings[i]);
    return found;
}

int standings_in_order(const Room *room, Standing *standings) {
    standings_by_member(room, standings);
    int count = 0;
    for (int i = 0; i < room->member_count; i++)
        if (takes_part(room, i))
            standings[count++] = standings[i];
    qsort(standings, (size_t)count, sizeof *standings, compare_standings);
    for (int i = 0; i < count; i++)
        standings[i].place = i > 0 && compare_merit(&standings[i - 1], &standings[i]) == 0
                                 ? standings[i - 1].place
                                 : i + 1;
    return count;
}
