/* The computer's rungs, and the player's rating against them. */
#include <math.h>

#include "rating/career.h"
#include "rating/rank.h"
#include "wasm/calls.h"

PageLadder call_ladder_describe(void) {
    return (PageLadder){.easy = RUNG_EASY, .medium = RUNG_MEDIUM, .hard = RUNG_HARD};
}

OptionalOdds call_rating_odds(Game *game, Colour player) {
    Odds odds = {0};
    bool is_rated = odds_of(game, player, &odds);
    return (OptionalOdds){is_rated, odds};
}

static PageRatingGrade grade(double rating) {
    return (PageRatingGrade){(int)rint(rating), rank_of(rating)};
}

static RungRecordList rung_records(const Career *career) {
    RungRecordList records = {0};
    for (int rung = RUNG_LOWEST; rung <= RUNG_HARD; rung++) {
        RungTally tally = career->tallies[rung - RUNG_LOWEST];
        APPEND(records, (PageRungRecord){grade(rung_rating(rung)), rung, tally.wins, tally.draws,
                                         tally.losses, tally.is_beaten});
    }
    return records;
}

PageRatingStanding call_rating_standing(int reached, RatedGameList games, double now) {
    Career career;
    career_start(&career, reached);
    RatingStepList steps = {0};
    for (int i = 0; i < games.count; i++) {
        if (!career_counts(&games.at[i], now))
            continue;
        bool earns_badge = career_add(&career, &games.at[i]);
        APPEND(steps, (PageRatingStep){i, (int)rint(career.glicko.rating), earns_badge});
    }
    int next = career_next_rung(&career);
    return (PageRatingStanding){
        .rating_grade = grade(career.glicko.rating),
        .provisional = career_is_provisional(&career, now),
        .first = (int)rint(career.guess.rating),
        .adaptive = rung_nearest(career.glicko.rating),
        .next = {next > 0, next},
        .rungs = rung_records(&career),
        .steps = steps,
    };
}
