#include "terminal/actions.h"

#include <string.h>

#include "coach/advice.h"
#include "play/effort.h"
#include "play/marking.h"
#include "play/undo.h"
#include "terminal/describe.h"
#include "terminal/messages.h"
#include "terminal/storage.h"
#include "terminal/warnings.h"

static void note_change(Terminal *terminal) {
    terminal->offer_stands = false;
    terminal->is_finishing &= terminal_phase(terminal) == PHASE_PLAYING;
    terminal->loaded_result = (SgfStatedResult){0};
    storage_keep(terminal);
}

static void propose_if_marking(Terminal *terminal) {
    if (terminal_phase(terminal) != PHASE_MARKING)
        return;
    bool proposal[MAX_POINTS];
    terminal_find_dead(terminal, proposal);
    marking_propose(&terminal->game, proposal);
    say_dead_stones(terminal);
}

void action_begin(Terminal *terminal) {
    propose_if_marking(terminal);
}

static void make_move(Terminal *terminal, Point point) {
    Game *game = &terminal->game;
    Colour colour = game_to_move(game);
    int captures = game->captures[colour];
    Verdict verdict = game_play(game, point);
    if (verdict.legality != MOVE_LEGAL) {
        say_refusal(terminal, verdict);
        return;
    }
    say_move(terminal, game->captures[colour] - captures);
    propose_if_marking(terminal);
    note_change(terminal);
}

static void resign(Terminal *terminal, Colour loser) {
    game_forfeit(&terminal->game, loser, END_RESIGNATION);
    note_change(terminal);
}

static Decision think(Terminal *terminal, Colour colour) {
    int rung = terminal_is_computer(terminal, colour) ? terminal->seats.rung : RUNG_FINISHING;
    Effort effort = terminal->is_seeded ? effort_repeatable(rung) : effort_for(rung);
    return engine_move(terminal->engine, &terminal->game, colour, effort.strength, effort.seconds);
}

void action_computer_move(Terminal *terminal) {
    Colour colour = game_to_move(&terminal->game);
    Decision decision = think(terminal, colour);
    Concession due = terminal->is_finishing
                         ? CONCESSION_NONE
                         : concession_due(&terminal->game, &decision, terminal->conceded);
    if (due == CONCESSION_RESIGNATION) {
        say_line(terminal, "play.resigned");
        say_line(terminal, "terminal.resigned");
        resign(terminal, colour);
        return;
    }
    make_move(terminal, decision.point);
    if (due == CONCESSION_OFFER) {
        terminal->conceded = due;
        terminal->offer_stands = true;
        say_line(terminal, "play.offer");
        say_line(terminal, "terminal.offer");
    }
    warn_of_ending(terminal);
}

void action_play(Terminal *terminal, Point point) {
    make_move(terminal, point);
    warn_of_ending(terminal);
}

void action_pass(Terminal *terminal) {
    if (terminal->confirmed != CONFIRM_PASS && warn_of_pass(terminal)) {
        say_line(terminal, "terminal.again.pass");
        terminal->to_confirm = CONFIRM_PASS;
    } else {
        action_play(terminal, PASS);
    }
}

void action_finish(Terminal *terminal) {
    terminal->is_finishing = true;
    say_line(terminal, "play.finishing");
}

void action_hint(Terminal *terminal) {
    const Game *game = &terminal->game;
    if (rules_is_capture_go(&game->rules)) {
        say_line(terminal, "terminal.noHint");
        return;
    }
    Engine *engine = terminal->engine;
    Hint hint = coach_hint(
        &(Coach){engine_search(engine), engine_evaluator(engine, game->board.size), COACH_VISITS},
        game);
    terminal->suggestion = hint.move == PASS ? NO_POINT : hint.move;
    say_hint(terminal, hint.move);
    Phrase key = key_for("reasons.reason.", reason_name(hint.reason.code));
    PointName at = point_name(game->rules.size, hint.reason.at);
    say_with(terminal, key.text, (Blanks){hint.reason.count, {"at", at.text}});
    memcpy(terminal->marked, hint.reason.marked, sizeof terminal->marked);
}

/* EMPTY for friends, who speak for both colours. */
static Colour person_of(const Terminal *terminal) {
    return terminal->seats.rung == RUNG_FRIEND ? EMPTY : terminal->seats.person;
}

void action_resign(Terminal *terminal) {
    Colour person = person_of(terminal);
    if (terminal->confirmed == CONFIRM_RESIGN) {
        resign(terminal, person == EMPTY ? game_to_move(&terminal->game) : person);
    } else {
        say_line(terminal, "terminal.again.resign");
        terminal->to_confirm = CONFIRM_RESIGN;
    }
}

static void accept_marks(Terminal *terminal) {
    Game *game = &terminal->game;
    if (person_of(terminal) != EMPTY) {
        bool proposal[MAX_POINTS];
        terminal_find_dead(terminal, proposal);
        marking_accept_against_computer(game, proposal);
    } else {
        game_accept_dead(game, game->accepted[BLACK] ? WHITE : BLACK);
    }
    if (terminal_phase(terminal) != PHASE_OVER)
        say_line(terminal, terminal_phase(terminal) == PHASE_PLAYING ? "game.resumed"
                                                                     : "terminal.again.accept");
    note_change(terminal);
}

void action_accept(Terminal *terminal) {
    if (terminal_phase(terminal) == PHASE_MARKING)
        accept_marks(terminal);
    else if (terminal->offer_stands)
        resign(terminal, opponent(terminal->seats.person));
    else
        say_line(terminal, "terminal.noOffer");
}

void action_toggle_dead(Terminal *terminal, Point stone) {
    if (game_toggle_dead(&terminal->game, stone))
        say_dead_stones(terminal);
    else
        say_line(terminal, "terminal.noStone");
}

void action_mark(Terminal *terminal) {
    if (!marking_may_reopen(&terminal->game)) {
        say_line(terminal, "terminal.noMarking");
        return;
    }
    marking_reopen(&terminal->game);
    propose_if_marking(terminal);
    note_change(terminal);
}

void action_play_on(Terminal *terminal) {
    if (terminal_computer_has_resigned(terminal)) {
        action_undo(terminal);
    } else if (game_resume(&terminal->game)) {
        say_line(terminal, "game.resumed");
        note_change(terminal);
    } else if (terminal_phase(terminal) == PHASE_OVER) {
        say_line(terminal, "game.refused.game-over");
    }
}

void action_undo(Terminal *terminal) {
    Game *game = &terminal->game;
    int kept = undo_target(game, person_of(terminal));
    if (kept == NOTHING_TO_UNDO) {
        say_line(terminal, "terminal.nothingToUndo");
        return;
    }
    if (kept < game->move_count)
        say_with(terminal, "game.takenBack", (Blanks){game->move_count - kept});
    if (terminal_computer_has_resigned(terminal))
        terminal->conceded = CONCESSION_RESIGNATION;
    game_rewind(game, kept);
    propose_if_marking(terminal);
    note_change(terminal);
}

void action_new_game(Terminal *terminal) {
    Rules rules = rules_for_new_game(&terminal->game.rules);
    if (!rules_check(&rules, NULL)) /* a record's handicap may not fit the fixed points */
        rules.handicap = 0;
    if (terminal->storage.kept_path.length > 0)
        storage_say_kept(terminal);
    game_init(&terminal->game, &rules);
    terminal->loaded_result = (SgfStatedResult){0};
    terminal->conceded = CONCESSION_NONE;
    terminal->offer_stands = false;
    storage_start_afresh(&terminal->storage);
}
