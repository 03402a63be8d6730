/* The player's own mistakes. */
#include <stdlib.h>

#include "mistakes/weakness.h"
#include "wasm/coach.h"
#include "wasm/game.h"

Finder *call_finder_open(Game *game, Colour colour) {
    Finder *finder = malloc(sizeof *finder);
    if (finder)
        finder_init(finder, game, colour);
    return finder;
}

void call_free_finder(Finder *finder) {
    free(finder);
}

OptionalHundredths call_finder_step(Finder *finder, PageEngine *engine) {
    Coach coach = page_coach(engine, &finder->game);
    bool goes_on = finder_step(finder, &coach);
    return (OptionalHundredths){goes_on, finder_progress(finder)};
}

PageGameFaults call_finder_faults(Finder *finder) {
    PageGameFaults found = {0};
    Slip slips[MAX_SLIPS];
    for (int i = 0, count = finder_slips(finder, slips); i < count; i++)
        APPEND(found.slips, (PageSlip){.number = slips[i].number,
                                       .played = slips[i].played,
                                       .better = slips[i].better,
                                       .loss = slips[i].loss});
    for (int i = 0; i < finder->fault_count; i++)
        APPEND(found.faults, reason_name(finder->faults[i].code));
    return found;
}

PageSlipVerdict call_slip_judge(PageEngine *engine, Game *game, const PageSlip *slip) {
    if (game->move_count == 0) {
        reply_failure("no move was tried");
        return (PageSlipVerdict){0};
    }
    Coach coach = page_coach(engine, game);
    SlipVerdict verdict = slip_judge(
        &coach, game, &(Slip){slip->number, slip->played, slip->better, (float)slip->loss});
    return (PageSlipVerdict){.solved = verdict.solved,
                             .reason = page_reason(&verdict.reason, game->board.size),
                             .reply = page_points(verdict.reply, verdict.reply_length)};
}

HabitList call_habits_worst(FaultSheetList games) {
    Habits habits = {0};
    for (int i = 0; i < games.count; i++) {
        ReasonCode faults[MAX_FAULTS];
        int count = 0;
        for (; count < games.at[i].faults.count && count < MAX_FAULTS; count++)
            faults[count] = reason_parse(games.at[i].faults.at[count]);
        habits_add_game(&habits, faults, count);
    }
    Habit worst[MAX_NAMED_WEAKNESSES];
    HabitList named = {0};
    for (int i = 0, count = habits_worst(&habits, worst); i < count; i++)
        APPEND(named, (PageHabit){.name = worst[i].weakness->name,
                                  .lesson = worst[i].weakness->lesson,
                                  .theme = worst[i].weakness->theme,
                                  .times = worst[i].times,
                                  .games = worst[i].games});
    return named;
}
