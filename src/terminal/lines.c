#include "terminal/lines.h"

#include <math.h>
#include <stdio.h>

#include "system/line_reader.h"
#include "terminal/actions.h"
#include "terminal/commands.h"
#include "terminal/describe.h"
#include "terminal/messages.h"

static void flush_messages(Terminal *terminal) {
    fputs(buffer_text(&terminal->messages), stdout);
    buffer_clear(&terminal->messages);
    terminal->has_quit |= fflush(stdout) != 0;
}

static void introduce(Terminal *terminal) {
    Buffer rules = {0};
    describe_rules(terminal, &rules);
    printf("Nefes: %s\n", buffer_text(&rules));
    buffer_free(&rules);
    for (Colour colour = BLACK; colour <= WHITE && terminal->seats.rung != RUNG_FRIEND; colour++)
        printf("%s: %s\n", name_colour(terminal, colour).text, name_player(terminal, colour).text);
    PointName example = example_point(terminal);
    say_with(terminal, "terminal.welcome.lines", (Blanks){0, {"at", example.text}});
}

/* "White: Enclosed 12 + Stones 20 + Komi 5.5 = 37.5" */
static void say_count(Terminal *terminal) {
    ScorePart parts[MAX_SCORE_PARTS];
    int count = describe_count(terminal, parts);
    for (Colour colour = BLACK; colour <= WHITE && count > 0; colour++) {
        buffer_printf(&terminal->messages, "%s:", name_colour(terminal, colour).text);
        for (int i = 0; i < count - 1; i++)
            if (parts[i].points[colour].text[0])
                buffer_printf(&terminal->messages, "%s %s %s", i > 0 ? " +" : "",
                              parts[i].label.text, parts[i].points[colour].text);
        buffer_printf(&terminal->messages, " = %s\n", parts[count - 1].points[colour].text);
    }
}

void lines_run(Terminal *terminal) {
    LineReader input = {STANDARD_INPUT};
    introduce(terminal);
    for (bool was_over = false; !terminal->has_quit;) {
        while (terminal_awaits_computer(terminal) && !terminal->has_quit) {
            flush_messages(terminal);
            action_computer_move(terminal);
        }
        bool is_over = terminal_phase(terminal) == PHASE_OVER;
        if (!was_over || !is_over || terminal->shows_count) {
            say_count(terminal);
            describe_state(terminal, &terminal->messages);
            buffer_append_char(&terminal->messages, '\n');
        }
        was_over = is_over;
        flush_messages(terminal);
        if (line_reader_next(&input, INFINITY) == LINE_END)
            break;
        terminal_run_line(terminal, buffer_text(&input.line));
    }
    line_reader_free(&input);
}
