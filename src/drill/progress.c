#include "drill/progress.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rating/rungs.h"

static const double FIRST_RATING = 600, PUZZLE_DEVIATION = 100, SURE_DEVIATION = 110;

/* A failed puzzle comes back after each of these many days, and starts over if it is failed again.
 */
static const int REPEAT_DAYS[] = {1, 3, 7};
enum { NEVER = INT_MAX };

typedef struct {
    const DrillAttempt *attempt;
    int due_day; /* set on each puzzle's first attempt; NEVER on the others */
    bool is_first;
} Entry;

static int by_time(const void *one, const void *other) {
    const Entry *a = one, *b = other;
    return (a->attempt > b->attempt) - (a->attempt < b->attempt);
}

static int by_puzzle(const void *one, const void *other) {
    int order = strcmp(((const Entry *)one)->attempt->id, ((const Entry *)other)->attempt->id);
    return order != 0 ? order : by_time(one, other);
}

static int by_due_day(const void *one, const void *other) {
    const Entry *a = one, *b = other;
    return a->due_day == b->due_day ? by_time(one, other) : a->due_day < b->due_day ? -1 : 1;
}

/* Takes entries by puzzle. Solving one before it is due shows nothing, and changes nothing. */
static void schedule(Entry *entries, int count) {
    Entry *first = NULL;
    int repeats = 0;
    for (Entry *entry = entries; entry < entries + count; entry++) {
        const DrillAttempt *attempt = entry->attempt;
        entry->is_first = !first || strcmp(first->attempt->id, attempt->id) != 0;
        if (entry->is_first)
            first = entry;
        if (attempt->solved && attempt->day < first->due_day)
            continue;
        repeats = attempt->solved ? repeats + 1 : 0;
        first->due_day =
            repeats < COUNT_OF(REPEAT_DAYS) ? attempt->day + REPEAT_DAYS[repeats] : NEVER;
    }
}

/* Takes entries by time. */
static void rate(const Entry *entries, int count, DrillProgress *progress) {
    Glicko glicko = glicko_new(FIRST_RATING);
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        const DrillAttempt *attempt = entry->attempt;
        double before = rint(glicko.rating);
        if (entry->is_first && attempt->rating > 0)
            glicko = glicko_after(
                glicko, &(Encounter){attempt->rating, PUZZLE_DEVIATION, attempt->solved}, 1);
        glicko.rating = fmax(glicko.rating, LEAST_RATING);
        progress->change = (int)(rint(glicko.rating) - before);
    }
    progress->rating = (int)rint(glicko.rating);
    progress->is_provisional = glicko.deviation >= SURE_DEVIATION;
}

static int streak_of(const DrillAttempt *attempts, int count, int today) {
    int streak = 0, earliest = today + 1;
    for (int i = count; i-- > 0;) {
        int day = attempts[i].day;
        if (!attempts[i].solved || day >= earliest)
            continue;
        if (day < (streak > 0 ? earliest : today) - 1)
            break;
        earliest = day;
        streak++;
    }
    return streak;
}

bool drill_progress(const DrillAttempt *attempts, int count, int today, DrillProgress *progress,
                    int *due) {
    Entry *entries = malloc(((size_t)count + 1) * sizeof *entries);
    if (!entries)
        return false;
    *progress = (DrillProgress){.streak = streak_of(attempts, count, today)};
    for (int i = 0; i < count; i++)
        entries[i] = (Entry){&attempts[i], NEVER};
    qsort(entries, count, sizeof *entries, by_puzzle);
    schedule(entries, count);
    qsort(entries, count, sizeof *entries, by_time);
    rate(entries, count, progress);
    qsort(entries, count, sizeof *entries, by_due_day);
    for (int i = 0; i < count && entries[i].due_day <= today; i++)
        due[progress->due_count++] = (int)(entries[i].attempt - attempts);
    free(entries);
    return true;
}
