#include "rooms/room.h"

#include <string.h>

#include "online/table.h"
#include "rooms/handicap.h"

const char *const FORMAT_NAMES[] = {"free", "round-robin", "swiss", "mcmahon", NULL};
const char *const RESULT_NAMES[] = {"open", "black", "white", "draw", "void", NULL};

int rank_level(int rank) {
    return rank == NO_RANK ? 0 : rank - LOWEST_RANK - (rank > 0);
}

int room_member_with(const Room *room, const char *token_hash) {
    for (int i = 0; *token_hash && i < room->member_count; i++)
        if (strcmp(room->members[i].seat.token_hash, token_hash) == 0)
            return i;
    return NOBODY;
}

bool room_lets_see(const Room *room, const char *token_hash) {
    return !room->is_locked || room_member_with(room, token_hash) != NOBODY;
}

bool room_is_busy(const Room *room, int member) {
    for (int i = 0; i < room->pairing_count; i++)
        if (room->pairings[i].result == RESULT_OPEN && pairing_has(&room->pairings[i], member))
            return true;
    return false;
}

bool room_counts(const Room *room, const Pairing *pairing) {
    return pairing->round > 0 || room->tournament.format == FORMAT_FREE;
}

bool room_shows(const Room *room, const Pairing *pairing) {
    return pairing->result == RESULT_OPEN ||
           (pairing->round > 0 && pairing->round == room->tournament.rounds);
}

void pairing_settle(Pairing *pairing, Outcome outcome) {
    static const PairingResult BY_WINNER[] = {
        [EMPTY] = RESULT_DRAW, [BLACK] = RESULT_BLACK, [WHITE] = RESULT_WHITE};
    if (pairing->result == RESULT_OPEN && outcome.reason != END_NONE)
        pairing->result = BY_WINNER[outcome.winner];
}

bool room_write_game(const Room *room, const Pairing *pairing, int64_t now, Record *record) {
    Terms terms = room->terms;
    terms.rules = rules_at_odds(&terms.rules, pairing->odds);
    Seat white = pairing->white == COMPUTER ? seat_of_computer(pairing->rung)
                                            : room->members[pairing->white].seat;
    if (pairing->white == COMPUTER) { /* it plays to the last dead stone, and marks none */
        Rules by_area = rules_by_area(&terms.rules);
        terms.rules = rules_with_marking(
            rules_count_prisoners(&terms.rules) ? &by_area : &terms.rules, false);
    }
    *record = (Record){.id = pairing->game, .room = room->id, .terms = terms};
    return record_seat_both(record, room->members[pairing->black].seat, white, now);
}

bool shown_board_is_sound(const ShownBoard *board) {
    size_t points = (size_t)board->size * board->size;
    return (board->size == 0 || (board->size >= MIN_SIZE && board->size <= MAX_SIZE)) &&
           strlen(board->stones) == points && strspn(board->stones, SHOWN_STONES) == points &&
           strlen(board->marks) == points && strspn(board->marks, SHOWN_MARKS) == points;
}

bool task_name_is_allowed(const char *name) {
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-/");
    return length > 0 && length < sizeof((Tasks){0}).names[0] && name[length] == '\0';
}

static bool is_member(const Room *room, int index) {
    return index >= 0 && index < room->member_count;
}

static bool pairing_is_sound(const Room *room, const Pairing *pairing) {
    bool is_bye = pairing->white == NOBODY;
    return is_member(room, pairing->black) &&
           (is_bye || pairing->white == COMPUTER || is_member(room, pairing->white)) &&
           is_bye == (pairing->game == 0) && pairing->round <= room->tournament.rounds &&
           pairing->result <= RESULT_VOID;
}

bool room_is_sound(const Room *room) {
    const Tournament *tournament = &room->tournament;
    bool sound = is_member(room, room->host) && terms_check(&room->terms, NULL) &&
                 shown_board_is_sound(&room->board) && is_rank(tournament->bar) &&
                 is_rank(tournament->floor) && tournament->format <= FORMAT_MCMAHON &&
                 tournament->rounds >= 0 && tournament->rounds <= MAX_ROUNDS;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++)
        sound &= is_rank(member->rank) &&
                 (member->challenges == NOBODY || is_member(room, member->challenges));
    for (int i = 0; i < room->pairing_count; i++)
        sound &= pairing_is_sound(room, &room->pairings[i]);
    return sound;
}
