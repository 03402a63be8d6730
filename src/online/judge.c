#include "online/judge.h"

/* How many events of a type one player may add to a game; 0 if the others bound them. */
static int event_quota(EventType type) {
    static const int QUOTAS[EVENT_TYPES] = {
        [EVENT_ASK_UNDO] = 100,   [EVENT_MARK_DEAD] = 500, [EVENT_MARK_ALIVE] = 500,
        [EVENT_ASK_REMATCH] = 20, [EVENT_SAY] = 200,
    };
    return QUOTAS[type];
}

static bool exceeds_quota(const Record *record, Event event) {
    int used = 0, quota = event_quota(event.type);
    for (int i = 0; quota > 0 && i < record->count; i++)
        used += record->events[i].type == event.type && record->events[i].colour == event.colour;
    return quota > 0 && used >= quota;
}

static bool was_recorded(const Record *record, Event event, int seen) {
    for (int i = seen; i < record->count; i++)
        if (record->events[i].request == event.request && record->events[i].colour == event.colour)
            return true;
    return false;
}

/* Whether `unseen` could have changed the player's mind about `event`. */
static bool overtakes(Event unseen, Event event) {
    switch ((EventType)event.type) {
    case EVENT_MOVE:
    case EVENT_ACCEPT_UNDO:
        return unseen.colour != event.colour &&
               (unseen.type == EVENT_MOVE || unseen.type == EVENT_ACCEPT_UNDO ||
                unseen.type == EVENT_RESUME);
    case EVENT_ACCEPT_DEAD: /* even the player's own marks: another tab may have proposed them */
        return event_has_point(unseen.type);
    default:
        return false;
    }
}

static bool is_stale(const Record *record, Event event, int seen) {
    for (int i = seen; i < record->count; i++)
        if (overtakes(record->events[i], event))
            return true;
    return seen > record->count;
}

/* `event` is one that the table allows. */
static bool changes_nothing(const Game *game, Event event) {
    if (event.type == EVENT_MARK_DEAD || event.type == EVENT_MARK_ALIVE)
        return game->dead[event.value] == (event.type == EVENT_MARK_DEAD);
    return event.type == EVENT_ACCEPT_DEAD && game->accepted[event.colour];
}

Judgement judge(const Table *table, const Game *game, Event event, int seen) {
    if (event.type == EVENT_ASK_REMATCH && table->rematch_asker == opponent(event.colour))
        event.type = EVENT_ACCEPT_REMATCH; /* both asked at once */
    if (event.type == EVENT_ACCEPT_UNDO || event.type == EVENT_ACCEPT_DEAD ||
        event.type == EVENT_RESUME)
        event.value = REVISION_LATEST;
    Judgement judgement = {.event = event};
    if (was_recorded(&table->record, event, seen))
        return judgement;
    judgement.refusal = is_stale(&table->record, event, seen)
                            ? REFUSED_STALE
                            : table_allows(table, game, event, &judgement.verdict);
    if (judgement.refusal != NOT_REFUSED || changes_nothing(game, event))
        return judgement;
    if (exceeds_quota(&table->record, event))
        judgement.refusal = REFUSED_TOO_OFTEN;
    else
        judgement.is_new = true;
    return judgement;
}
