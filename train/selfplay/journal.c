/* Works back from a game's result to the value targets of its turns. */
#include "selfplay/journal.h"

#include <stdlib.h>

/* The rest of each target is the trace of searched values, which is less noisy. */
#define OUTCOME_SHARE_OF_WIN 0.2f
#define OUTCOME_SHARE_OF_LEAD 0.1f

bool journal_init(Journal *journal, int size) {
    size_t turns = longest_game(size), points = (size_t)size * size;
    *journal = (Journal){.points = size * size,
                         .turns = calloc(turns, sizeof(Turn)),
                         .planes = calloc(turns * points, sizeof(uint16_t)),
                         .policies = calloc(turns * (points + 1), sizeof(float))};
    return journal->turns && journal->planes && journal->policies;
}

void journal_free(Journal *journal) {
    free(journal->turns);
    free(journal->planes);
    free(journal->policies);
}

uint16_t *journal_planes(const Journal *journal, int turn) {
    return journal->planes + (size_t)turn * journal->points;
}

float *journal_policy(const Journal *journal, int turn) {
    return journal->policies + (size_t)turn * (journal->points + 1);
}

static float mix(float a, float b, float share_of_b) {
    return a + share_of_b * (b - a);
}

/* `target` is Black's. */
static void write_example(const Journal *journal, const Game *game, const Count *count, int turn,
                          Value target, float *out) {
    int points = journal->points, sign = colour_sign(game->moves[turn].colour);
    const uint16_t *planes = journal_planes(journal, turn);
    const float *policy = journal_policy(journal, turn);
    bool has_reply = turn + 1 < game->move_count && journal->turns[turn + 1].searched;
    const float *reply = has_reply ? journal_policy(journal, turn + 1) : NULL;
    for (int point = 0; point < points; point++)
        *out++ = planes[point];
    for (int choice = 0; choice <= points; choice++)
        *out++ = policy[choice];
    for (int choice = 0; choice <= points; choice++)
        *out++ = reply ? reply[choice] : 0;
    for (int point = 0; point < points; point++)
        *out++ = sign * colour_sign(count->owner[point]);
    out[EXAMPLE_KOMI] = -sign * game->rules.komi_halves / 2.0f;
    out[EXAMPLE_WIN] = sign * target.win;
    out[EXAMPLE_LEAD] = sign * target.lead;
}

/* TD(lambda), with a horizon of about the board's side in moves. All values here are Black's. */
int journal_write_examples(const Journal *journal, const Game *game, float *examples) {
    Count count;
    game_count(game, &count);
    float margin = count_margin_halves(&count) / 2.0f, fading = 0.9f / game->rules.size;
    Value outcome = {margin > 0 ? 1 : -1, margin}, trace = outcome;
    int written = 0;
    for (int turn = game->move_count - 1; turn >= 0; turn--) {
        const Turn *entry = &journal->turns[turn];
        if (!entry->searched)
            continue;
        int sign = colour_sign(game->moves[turn].colour);
        Value searched = {sign * entry->value.win, sign * entry->value.lead};
        /* What follows a random move says nothing of the position before it. */
        if (turn + 1 < game->move_count && !journal->turns[turn + 1].searched)
            outcome = trace = searched;
        trace =
            (Value){mix(trace.win, searched.win, fading), mix(trace.lead, searched.lead, fading)};
        if (!entry->kept)
            continue;
        Value target = {mix(trace.win, outcome.win, OUTCOME_SHARE_OF_WIN),
                        mix(trace.lead, outcome.lead, OUTCOME_SHARE_OF_LEAD)};
        float *row = examples + (size_t)written++ * example_length(journal->points);
        write_example(journal, game, &count, turn, target, row);
    }
    return written;
}
