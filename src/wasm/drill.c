/* The learner's way through the puzzles. */
#include "wasm/calls.h"

PageDrillStanding call_drill_standing(DrillAttemptList attempts, int today) {
    DrillProgress progress;
    int *due = reply_allocate(((size_t)attempts.count + 1) * sizeof *due);
    if (!due || !drill_progress(attempts.at, attempts.count, today, &progress, due)) {
        reply_failure("out of memory");
        return (PageDrillStanding){0};
    }
    PageDrillStanding standing = {.rating = progress.rating,
                                  .provisional = progress.is_provisional,
                                  .change = progress.change,
                                  .streak = progress.streak};
    for (int i = 0; i < progress.due_count; i++)
        APPEND(standing.due, attempts.at[due[i]].id);
    return standing;
}

int call_drill_choose(DrillOfferList offers, int rating, unsigned seed) {
    return drill_choose(offers.at, offers.count, rating, seed);
}

int call_drill_daily(DrillOfferList offers, int day) {
    return drill_daily(offers.at, offers.count, day);
}
