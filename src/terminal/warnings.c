#include "terminal/warnings.h"

#include "judge/ending.h"
#include "play/marking.h"
#include "terminal/messages.h"

/* False at Capture Go, which is not won by counting. */
static bool read_ending(Terminal *terminal, Ending *ending) {
    const Game *game = &terminal->game;
    if (rules_is_capture_go(&game->rules))
        return false;
    ending_read(engine_evaluator(terminal->engine, game->board.size), game, game_to_move(game),
                ending);
    return true;
}

static void warn_of_dead(Terminal *terminal, const Ending *ending, const char *key) {
    bool stones[MAX_POINTS];
    int count = marking_left_to_capture(&terminal->game, ending->status.dead, stones);
    if (count == 0)
        return;
    say_with(terminal, key, (Blanks){count});
    say_marked(terminal, stones);
}

static void warn_of_open_points(Terminal *terminal, const Ending *ending) {
    if (ending->is_urgent) {
        PointName at = point_name(terminal->game.rules.size, ending->move);
        say_with(terminal, "play.pass.urgent", (Blanks){0, {"at", at.text}});
        terminal->marked[ending->move] = true;
    } else if (ending->open_count > 0) {
        say_with(terminal, "play.pass.open", (Blanks){ending->open_count});
        say_marked(terminal, ending->open);
    }
}

void warn_of_ending(Terminal *terminal) {
    const Game *game = &terminal->game;
    if (terminal_phase(terminal) != PHASE_PLAYING || terminal_awaits_computer(terminal))
        return;
    bool has_passed = game_passes(game) > 0;
    Ending ending;
    bool is_read = ending_may_be_near(game) && read_ending(terminal, &ending);
    if (is_read && ending.pass_is_safe) {
        say_line(terminal, has_passed ? "play.settled.last" : "play.settled");
        return;
    }
    if (is_read && ending.settled)
        warn_of_dead(terminal, &ending, "play.settled.capture");
    if (has_passed)
        say_line(terminal, "game.onePassMore");
}

bool warn_of_pass(Terminal *terminal) {
    Ending ending;
    if (!read_ending(terminal, &ending) || ending.pass_is_safe)
        return false;
    warn_of_dead(terminal, &ending, "play.pass.dead");
    warn_of_open_points(terminal, &ending);
    if (ending.cost > 0)
        say_with(terminal, ending.costs_game ? "play.pass.costsGame" : "play.pass.costs",
                 (Blanks){ending.cost});
    return true;
}
