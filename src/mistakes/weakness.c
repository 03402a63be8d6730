#include "mistakes/weakness.h"

enum { MOST_FAULTS = 5, LEAST_GAMES = 2 };

/* The plainest come first, and win a tie. A list of faults ends at the first zero. */
static const struct {
    Weakness weakness;
    ReasonCode faults[MOST_FAULTS];
} KINDS[WEAKNESSES] = {
    {{"atari", "atari", "escape"},
     {REASON_LEFT_IN_ATARI, REASON_ALLOWS_DOUBLE_ATARI, REASON_ALLOWS_ATARI}},
    {{"self_atari", "shortage", "escape"}, {REASON_SELF_ATARI, REASON_SELF_CAPTURE}},
    {{"captures", "capture", "capture"},
     {REASON_MISSED_CAPTURE, REASON_MISSED_ATARI, REASON_ALLOWS_ESCAPE, REASON_MISSED_THREAT}},
    {{"chases", "ladders", "escape"},
     {REASON_RAN_IN_LADDER, REASON_RAN_IN_VAIN, REASON_ALLOWS_LADDER, REASON_ALLOWS_CAPTURE,
      REASON_ALLOWS_THREAT}},
    {{"dead_groups", "eyes", "live"},
     {REASON_FILLED_EYE, REASON_ALLOWS_KILL, REASON_MISSED_LIFE, REASON_LOST_STONES,
      REASON_LEFT_WEAK}},
    {{"borders", "territory", "endgame"},
     {REASON_LEFT_BORDER_OPEN, REASON_ALLOWS_ENTRY, REASON_MISSED_BLOCK}},
    {{"cuts", "connect", "connect"},
     {REASON_ALLOWS_CUT, REASON_LEFT_CUT, REASON_MISSED_LINK, REASON_MISSED_CUT,
      REASON_ALLOWS_LINK}},
    {{"passing", "finish", "endgame"}, {REASON_PASSED_EARLY}},
    {{"small_moves", "endgame", "endgame"},
     {REASON_OWN_TERRITORY, REASON_HELPED_DEAD, REASON_CHASED_DEAD, REASON_MISSED_ENTRY,
      REASON_KEY_POINT}},
    {{"opening", "corners"},
     {REASON_TOO_LOW, REASON_MISSED_CORNER, REASON_MISSED_SIDE, REASON_MISSED_AREA,
      REASON_ALLOWS_AREA}},
    {{"attack", "surround", "kill"},
     {REASON_ALLOWS_LIFE, REASON_MISSED_KILL, REASON_MISSED_ATTACK, REASON_ALLOWS_DEFENCE}},
    {{"races", "races", "race"}, {REASON_LOST_RACE}},
};

/* -1 if there is none. */
static int kind_of(ReasonCode fault) {
    for (int kind = 0; kind < WEAKNESSES; kind++)
        for (int i = 0; i < MOST_FAULTS && KINDS[kind].faults[i] != 0; i++)
            if (KINDS[kind].faults[i] == fault)
                return kind;
    return -1;
}

const Weakness *weakness_of(ReasonCode fault) {
    int kind = kind_of(fault);
    return kind < 0 ? NULL : &KINDS[kind].weakness;
}

void habits_add_game(Habits *habits, const ReasonCode *faults, int count) {
    if (habits->games == RECENT_GAMES)
        return;
    habits->games++;
    bool seen[WEAKNESSES] = {0};
    for (int i = 0; i < count; i++) {
        int kind = kind_of(faults[i]);
        if (kind < 0)
            continue;
        Habit *habit = &habits->habits[kind];
        habit->weakness = &KINDS[kind].weakness;
        habit->times++;
        habit->games += !seen[kind];
        seen[kind] = true;
    }
}

int habits_worst(const Habits *habits, Habit worst[MAX_NAMED_WEAKNESSES]) {
    Habits left = *habits;
    int count = 0;
    while (count < MAX_NAMED_WEAKNESSES) {
        Habit *next = NULL;
        for (Habit *habit = left.habits; habit < left.habits + WEAKNESSES; habit++)
            if (habit->games >= LEAST_GAMES && (!next || habit->times > next->times))
                next = habit;
        if (!next)
            break;
        worst[count++] = *next;
        *next = (Habit){0};
    }
    return count;
}
