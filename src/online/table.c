#include "online/table.h"

#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "play/marking.h"
#include "play/undo.h"

void table_clear(Table *table) {
    record_clear(&table->record);
    *table = (Table){.record.id = table->record.id};
}

static Refusal only_if(bool allowed) {
    return allowed ? NOT_REFUSED : REFUSED_NOT_NOW;
}

static Refusal allows_move(const Game *game, Event event, Verdict *verdict) {
    if (game_phase(game) != PHASE_PLAYING)
        return REFUSED_NOT_NOW;
    if (game_to_move(game) != event.colour)
        return REFUSED_NOT_YOUR_TURN;
    *verdict = game_check(game, event.colour, event.value);
    return verdict->legality == MOVE_LEGAL ? NOT_REFUSED : REFUSED_ILLEGAL_MOVE;
}

static bool has_stone(const Board *board, Point point) {
    return point >= 0 && point < board_points(board) && board->stone[point] != EMPTY;
}

static bool is_phrase(int index) {
    for (int i = 0; PHRASE_NAMES[i]; i++)
        if (i == index)
            return true;
    return false;
}

static Refusal allows_when_seated(const Table *table, const Game *game, Event event,
                                  Verdict *verdict) {
    Phase phase = game_phase(game);
    switch ((EventType)event.type) {
    case EVENT_JOIN:
        return REFUSED_SEAT_TAKEN;
    case EVENT_CANCEL:
        return only_if(table->yet_to_begin != EMPTY);
    case EVENT_MOVE:
        return allows_move(game, event, verdict);
    case EVENT_RESIGN:
    case EVENT_TIMEOUT:
        return only_if(phase != PHASE_OVER);
    case EVENT_ASK_UNDO:
        return only_if(phase == PHASE_PLAYING && table->undo_asker == EMPTY &&
                       undo_target_by_consent(game, event.colour) != NOTHING_TO_UNDO);
    case EVENT_ACCEPT_UNDO:
        return only_if(table->undo_asker == opponent(event.colour));
    case EVENT_DECLINE_UNDO:
        return only_if(table->undo_asker != EMPTY);
    case EVENT_MARK_DEAD:
    case EVENT_MARK_ALIVE:
        return only_if(phase == PHASE_MARKING && has_stone(&game->board, event.value));
    case EVENT_ACCEPT_DEAD:
    case EVENT_RESUME:
    case EVENT_ADJUDICATE:
        return only_if(phase == PHASE_MARKING);
    case EVENT_ASK_REMATCH:
        return only_if(phase == PHASE_OVER && !table->rematched && table->rematch_asker == EMPTY);
    case EVENT_ACCEPT_REMATCH:
        return only_if(table->rematch_asker == opponent(event.colour));
    case EVENT_DECLINE_REMATCH:
        return only_if(table->rematch_asker != EMPTY);
    case EVENT_SAY:
        return only_if(is_phrase(event.value));
    default:
        return REFUSED_NOT_NOW;
    }
}

Refusal table_allows(const Table *table, const Game *game, Event event, Verdict *verdict) {
    switch (table->seating) {
    case TABLE_ABSENT:
        return only_if(event.type == EVENT_JOIN);
    case TABLE_WAITING:
        if (event.type == EVENT_JOIN)
            return only_if(event.colour != table->record.events[0].colour);
        return only_if(event.type == EVENT_CANCEL || event.type == EVENT_EXPIRE);
    case TABLE_SEATED:
        return allows_when_seated(table, game, event, verdict);
    default:
        return REFUSED_NOT_NOW;
    }
}

static void apply_to_game(Game *game, Event event) {
    switch ((EventType)event.type) {
    case EVENT_MOVE:
        game_play(game, event.value);
        break;
    case EVENT_RESIGN:
        game_forfeit(game, event.colour, END_RESIGNATION);
        break;
    case EVENT_TIMEOUT:
        game_forfeit(game, event.colour, END_TIME);
        break;
    case EVENT_MARK_DEAD:
    case EVENT_MARK_ALIVE:
        marking_set(game, event.value, event.type == EVENT_MARK_DEAD);
        break;
    case EVENT_ACCEPT_DEAD:
        game_accept_dead(game, event.colour);
        break;
    case EVENT_ADJUDICATE:
        game_accept_dead(game, BLACK);
        game_accept_dead(game, WHITE);
        break;
    case EVENT_RESUME:
        if (event.value == REVISION_FIRST)
            game_resume_unrestored(game);
        else
            game_resume(game);
        break;
    default:
        break;
    }
}

void table_replay(const Table *table, Game *game) {
    game_init(game, &table->record.terms.rules);
    for (int i = 0; i < table->record.count; i++)
        if (!table->record.events[i].undone)
            apply_to_game(game, table->record.events[i]);
}

/* Flags the moves too, so that a replay need not play them only to take them back. */
static void take_back(Table *table, Game *game, int revision) {
    int target = undo_target_by_consent(game, table->undo_asker);
    Event *event = &table->record.events[table->record.count - 1];
    for (int left = game->move_count - target; left > 0; event--) {
        if (event->type == EVENT_MOVE && !event->undone) {
            event->undone = true;
            if (event->timed && revision != REVISION_FIRST)
                table->owed[event->colour] += clock_increment(&table->record.terms.timing);
            left--;
        }
    }
    game_rewind(game, target);
}

static void apply_to_table(Table *table, Game *game, Event event) {
    switch ((EventType)event.type) {
    case EVENT_JOIN:
        table->seating = table->seating == TABLE_ABSENT ? TABLE_WAITING : TABLE_SEATED;
        break;
    case EVENT_CANCEL:
        table->seating = TABLE_CANCELLED;
        break;
    case EVENT_EXPIRE:
        table->seating = TABLE_EXPIRED;
        break;
    case EVENT_ASK_UNDO:
        table->undo_asker = event.colour;
        break;
    case EVENT_ACCEPT_UNDO:
        take_back(table, game, event.value);
        table->undo_asker = EMPTY;
        break;
    case EVENT_MOVE:
    case EVENT_RESIGN:
    case EVENT_TIMEOUT:
    case EVENT_DECLINE_UNDO:
        table->undo_asker = EMPTY;
        break;
    case EVENT_MARK_DEAD:
    case EVENT_MARK_ALIVE:
        table->marked = true;
        break;
    case EVENT_ADJUDICATE:
        table->adjudicated = true;
        break;
    case EVENT_ASK_REMATCH:
        table->rematch_asker = event.colour;
        break;
    case EVENT_ACCEPT_REMATCH:
    case EVENT_DECLINE_REMATCH:
        table->rematch_asker = EMPTY;
        table->rematched = event.type == EVENT_ACCEPT_REMATCH;
        break;
    default:
        break;
    }
}

int64_t table_clock(const Table *table, Colour colour, int64_t play_time) {
    bool spending = colour == table->running && play_time > table->clocks_read_at;
    int64_t left = table->clocks[colour] - (spending ? play_time - table->clocks_read_at : 0);
    return left > 0 ? left : 0;
}

/* An undo renews a byo-yomi period as a move does, but earns no increment. */
static bool ends_turn(const Timing *timing, Event event) {
    if (event.type == EVENT_ACCEPT_UNDO)
        return timing->kind == TIMING_BYOYOMI || event.value == REVISION_FIRST;
    return event.type == EVENT_MOVE;
}

/* `game` is the position after `event`. */
static void press_clocks(Table *table, const Game *game, Event event) {
    const Timing *timing = &table->record.terms.timing;
    int64_t now = event_play_time(event);
    if (table->running != EMPTY) {
        int64_t left = table_clock(table, table->running, now);
        table->clocks[table->running] =
            ends_turn(timing, event) ? clock_after_turn(timing, left) : left;
    }
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
        int64_t repaid = clock_repayment(table->clocks[colour], table->owed[colour]);
        table->clocks[colour] -= repaid;
        table->owed[colour] -= repaid;
    }
    if (now > table->clocks_read_at) /* another machine's time may lag */
        table->clocks_read_at = now;
    table->clocks_started |= timing->kind != TIMING_NONE && game->move_count >= 2;
    bool runs = table->clocks_started && game_phase(game) == PHASE_PLAYING;
    table->running = runs ? game_to_move(game) : EMPTY;
}

/* The wait for an answer begins with one player's acceptance, and ends when that no longer holds.
 */
static void time_marking(Table *table, const Game *game, Event event) {
    int64_t now = event_play_time(event);
    if (event.type == EVENT_MOVE)
        table->moved_at = now;
    if (event.type == EVENT_MOVE && game->move_count == 2)
        table->began_at = now;
    if (game_phase(game) != PHASE_MARKING || game->accepted[BLACK] == game->accepted[WHITE]) {
        table->awaited = EMPTY;
    } else if (event.type == EVENT_ACCEPT_DEAD && event.value != REVISION_FIRST) {
        table->awaited = opponent(event.colour);
        table->answer_due_at = now + clock_for_marking(table->moved_at - table->began_at);
    }
}

static void time_beginning(Table *table, const Game *game, Event event) {
    int seconds = table->record.terms.first_move_seconds;
    bool is_awaited = seconds > 0 && table->seating == TABLE_SEATED && table->began_at == 0 &&
                      game_phase(game) == PHASE_PLAYING;
    table->yet_to_begin = is_awaited ? game_to_move(game) : EMPTY;
    if (is_awaited && (event.type == EVENT_JOIN || event.type == EVENT_MOVE))
        table->first_move_due_at = event_play_time(event) + INT64_C(1000) * seconds;
}

static bool begin(Table *table, const Record *news) {
    if (!terms_check(&news->terms, NULL))
        return false;
    table->record.code = news->code;
    table->record.room = news->room;
    table->record.created_at = news->created_at;
    table->record.terms = news->terms;
    table->clocks[BLACK] = table->clocks[WHITE] = clock_at_start(&news->terms.timing);
    return true;
}

static bool absorb_event(Table *table, Game *game, const Record *news, Event event) {
    Verdict verdict;
    event.timed = table->running != EMPTY;
    if ((event.colour != BLACK && event.colour != WHITE) ||
        table_allows(table, game, event, &verdict) != NOT_REFUSED ||
        !record_add(&table->record, event))
        return false;
    if (event.type == EVENT_JOIN)
        table->record.seats[event.colour] = news->seats[event.colour];
    apply_to_game(game, event);
    apply_to_table(table, game, event);
    press_clocks(table, game, event);
    time_marking(table, game, event);
    time_beginning(table, game, event);
    return true;
}

bool table_absorb(Table *table, const Record *news, Game *game) {
    bool sound = news->skipped == table->record.count &&
                 (table->seating != TABLE_ABSENT || begin(table, news));
    if (sound)
        table_replay(table, game);
    for (int i = 0; sound && i < news->count; i++)
        sound = absorb_event(table, game, news, news->events[i]);
    if (!sound)
        table_clear(table);
    return sound;
}

bool table_event_due(const Table *table, int64_t now, int64_t downtime, Event *event) {
    if (table->seating == TABLE_WAITING)
        *event = (Event){.at = table->record.created_at + INVITATION_MS,
                         .type = EVENT_EXPIRE,
                         .colour = table->record.events[0].colour};
    else if (table->running != EMPTY)
        *event = (Event){.at = table->clocks_read_at + table->clocks[table->running] + downtime,
                         .type = EVENT_TIMEOUT,
                         .colour = table->running};
    else if (table->yet_to_begin != EMPTY)
        *event = (Event){.at = table->first_move_due_at + downtime,
                         .type = EVENT_CANCEL,
                         .colour = table->yet_to_begin};
    else if (table->awaited != EMPTY)
        *event = (Event){.at = table->answer_due_at + downtime,
                         .type = EVENT_ADJUDICATE,
                         .colour = table->awaited};
    else
        return false;
    event->downtime = downtime;
    return event->at <= now;
}

bool table_computer_due(const Table *table, const Game *game, Event *event) {
    static const EventType ANSWERS[] = {EVENT_ACCEPT_UNDO, EVENT_DECLINE_REMATCH, EVENT_MOVE};
    const bool wanted[] = {table->undo_asker == BLACK, table->rematch_asker == BLACK,
                           game_phase(game) == PHASE_PLAYING && game_to_move(game) == WHITE};
    for (int i = 0; table->seating == TABLE_SEATED && i < COUNT_OF(ANSWERS); i++) {
        if (wanted[i]) {
            *event = (Event){.type = ANSWERS[i], .colour = WHITE, .value = REVISION_LATEST};
            return true;
        }
    }
    return false;
}

bool table_goes_by_time(const Table *table) {
    return table->record.terms.timing.kind != TIMING_NONE ||
           rules_have_marking(&table->record.terms.rules);
}

Colour table_seat_of(const Table *table, const char *token_hash) {
    for (Colour colour = BLACK; colour <= WHITE; colour++)
        if (*token_hash && strcmp(table->record.seats[colour].token_hash, token_hash) == 0)
            return colour;
    return EMPTY;
}

GameId table_rematch_id(const Table *table) {
    return game_id_from_bits(scramble(table->record.id));
}

bool table_write_rematch(const Table *table, int64_t now, Record *rematch) {
    *rematch = (Record){.id = table_rematch_id(table), .terms = table->record.terms};
    return record_seat_both(rematch, table->record.seats[WHITE], table->record.seats[BLACK], now);
}
