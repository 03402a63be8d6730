/* A learner's puzzle rating, streak and repeats, worked out afresh from their attempts. Only those
 * are stored, so two devices' histories can be merged. */
#pragma once

#include <stdbool.h>

#include "rating/glicko.h"

/* One try of a puzzle: solved without a wrong move, or not. */
typedef struct {
    const char *id;
    int day; /* in the learner's own calendar */
    bool solved;
    int rating; /* the puzzle's; 0 for one that has none */
} DrillAttempt;

typedef struct {
    int rating;
    bool is_provisional;
    int change; /* that the last attempt made; only the first at each puzzle makes any */
    int streak; /* days in a row with a puzzle solved, up to today or yesterday */
    int due_count;
} DrillProgress;

/* `attempts` are in order of time. `due` has room for `count` and gets the puzzles to repeat today,
 * each as the index of its first attempt, the longest overdue first. False when out of memory. */
bool drill_progress(const DrillAttempt *attempts, int count, int today, DrillProgress *progress,
                    int *due);
