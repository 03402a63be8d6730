#include "terminal/sitting.h"

#include <stdio.h>
#include <string.h>

#include "coach/advice.h"
#include "judge/ending.h"
#include "player/player.h"
#include "terminal/storage.h"
#include "terminal/telling.h"

enum { HARD_THINKING_SECONDS = 3 };

void sitting_release(Sitting *sitting) {
    buffer_free(&sitting->news);
    buffer_free(&sitting->storage.kept_path);
    buffer_free(&sitting->storage.saved_path);
}

void sitting_clear(Sitting *sitting) {
    buffer_clear(&sitting->news);
    memset(sitting->marked, 0, sizeof sitting->marked);
    sitting->suggestion = NO_POINT;
    sitting->shows_count = false;
    sitting->last_doubt = sitting->doubt;
    sitting->doubt = DOUBT_NONE;
}

static void note_change(Sitting *sitting) {
    sitting->offer_stands = false;
    sitting->is_finishing &= !sitting_is_over(sitting);
    storage_keep(sitting);
}

static void make_move(Sitting *sitting, Point point) {
    Game *game = &sitting->game;
    Colour colour = game_to_move(game);
    int captures = game->captures[colour];
    Verdict verdict = game_play(game, point);
    if (verdict.legality != MOVE_LEGAL) {
        tell_refusal(sitting, verdict);
        return;
    }
    tell_move(sitting, game->captures[colour] - captures);
    note_change(sitting);
}

/* Reads the ending for the side to move, and marks what it has left to do. False at Capture Go,
 * which is not won by counting. */
static bool read_ending(Sitting *sitting, Ending *ending, bool *dead) {
    const Game *game = &sitting->game;
    if (game->rules.first_capture)
        return false;
    Colour colour = game_to_move(game);
    ending_read(engine_evaluator(sitting->engine), game, colour, ending);
    for (int point = 0; point < board_points(&game->board); point++)
        dead[point] = ending->status.dead[point] && game->board.stone[point] != colour;
    return true;
}

static void tell_if_settled(Sitting *sitting) {
    const Game *game = &sitting->game;
    if (sitting_is_over(sitting) || sitting_awaits_computer(sitting))
        return;
    bool has_passed = game_passes(game) > 0, dead[MAX_POINTS] = {false};
    Ending ending;
    bool is_read = ending_may_be_near(game) && read_ending(sitting, &ending, dead);
    if (is_read && ending.pass_is_safe) {
        tell(sitting, has_passed ? "play.settled.last" : "play.settled");
        return;
    }
    if (is_read && ending.settled) {
        tell(sitting, "play.settled.capture");
        tell_marked(sitting, dead);
    }
    if (has_passed)
        tell(sitting, "game.onePassMore");
}

bool sitting_awaits_computer(const Sitting *sitting) {
    return !sitting_is_over(sitting) &&
           (sitting->is_finishing || sitting_is_computer(sitting, game_to_move(&sitting->game)));
}

void sitting_let_computer_move(Sitting *sitting) {
    Colour colour = game_to_move(&sitting->game);
    bool is_own_move = sitting_is_computer(sitting, colour);
    Strength strength = is_own_move ? (Strength){sitting->seats.rung} : FINISHING_STRENGTH;
    double seconds = strength.rung == RUNG_HARD ? HARD_THINKING_SECONDS : 0;
    Decision decision = engine_move(sitting->engine, &sitting->game, colour, strength, seconds);
    make_move(sitting, decision.point);
    if (is_own_move && decision.hopeless && !sitting->offer_was_made && !sitting->is_finishing &&
        !sitting_is_over(sitting)) {
        sitting->offer_stands = sitting->offer_was_made = true;
        tell(sitting, "play.offer");
        tell(sitting, "terminal.offer");
    }
    tell_if_settled(sitting);
}

void sitting_play(Sitting *sitting, Point point) {
    make_move(sitting, point);
    tell_if_settled(sitting);
}

static void warn_of_pass(Sitting *sitting, const Ending *ending, const bool *dead) {
    Colour colour = game_to_move(&sitting->game);
    int dead_count = ending->dead_count[opponent(colour)];
    if (dead_count > 0) {
        tell_with(sitting, "play.pass.dead", (Blanks){dead_count});
        tell_marked(sitting, dead);
    }
    if (ending->open_count > 0) {
        tell_with(sitting, "play.pass.open", (Blanks){ending->open_count});
        tell_marked(sitting, ending->open);
    }
    if (ending->cost > 0)
        tell_with(sitting, ending->costs_game ? "play.pass.costsGame" : "play.pass.costs",
                  (Blanks){ending->cost});
    tell(sitting, "terminal.again.pass");
    sitting->doubt = DOUBT_PASS;
}

void sitting_pass(Sitting *sitting) {
    Ending ending;
    bool dead[MAX_POINTS] = {false};
    if (sitting->last_doubt != DOUBT_PASS && read_ending(sitting, &ending, dead) &&
        !ending.pass_is_safe)
        warn_of_pass(sitting, &ending, dead);
    else
        sitting_play(sitting, PASS);
}

void sitting_finish(Sitting *sitting) {
    sitting->is_finishing = true;
    tell(sitting, "play.finishing");
}

void sitting_hint(Sitting *sitting) {
    const Game *game = &sitting->game;
    Coach coach = {engine_search(sitting->engine), engine_evaluator(sitting->engine), COACH_VISITS};
    Hint hint = coach_hint(&coach, game);
    sitting->suggestion = hint.move == PASS ? NO_POINT : hint.move;
    tell_hint(sitting, hint.move);
    if (game->rules.first_capture) /* the reasons are about territory */
        return;
    char key[64];
    snprintf(key, sizeof key, "reasons.reason.%s", reason_name(hint.reason.code));
    PointName at = point_name(game->rules.size, hint.reason.at);
    tell_with(sitting, key, (Blanks){hint.reason.count, {"at", at.text}});
    memcpy(sitting->marked, hint.reason.marked, sizeof sitting->marked);
}

static void resign(Sitting *sitting, Colour loser) {
    game_forfeit(&sitting->game, loser, END_RESIGNATION);
    note_change(sitting);
}

void sitting_resign(Sitting *sitting) {
    if (sitting->last_doubt == DOUBT_RESIGN) {
        resign(sitting, game_to_move(&sitting->game));
    } else {
        tell(sitting, "terminal.again.resign");
        sitting->doubt = DOUBT_RESIGN;
    }
}

void sitting_accept(Sitting *sitting) {
    if (sitting->offer_stands)
        resign(sitting, opponent(sitting->seats.person));
    else
        tell(sitting, "terminal.noOffer");
}

/* Takes back a resignation, or else a person's last move with the computer's replies. */
void sitting_undo(Sitting *sitting) {
    Game *game = &sitting->game;
    int kept = game->move_count;
    if (game->forfeit.reason == END_NONE)
        do
            kept--;
        while (kept >= 0 && sitting_is_computer(sitting, game->moves[kept].colour));
    if (kept < 0) {
        tell(sitting, "terminal.nothingToUndo");
        return;
    }
    if (kept < game->move_count)
        tell_with(sitting, "game.takenBack", (Blanks){game->move_count - kept});
    game_rewind(game, kept);
    game->rules.agree_dead = false; /* a finished record's; dead stones are captured here */
    note_change(sitting);
}

void sitting_new_game(Sitting *sitting) {
    Rules rules = sitting->game.rules;
    rules.agree_dead = false;
    if (!rules_check(&rules, NULL)) /* a record's handicap may not fit the fixed points */
        rules.handicap = 0;
    if (sitting->storage.kept_path.length > 0)
        storage_tell_kept(sitting);
    game_init(&sitting->game, &rules);
    sitting->offer_stands = sitting->offer_was_made = false;
    storage_start_afresh(&sitting->storage);
}
