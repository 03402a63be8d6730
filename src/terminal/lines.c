#include "terminal/lines.h"

#include <math.h>
#include <stdio.h>

#include "system/line_reader.h"
#include "terminal/orders.h"
#include "terminal/telling.h"

static void flush_news(Sitting *sitting) {
    fputs(buffer_text(&sitting->news), stdout);
    buffer_clear(&sitting->news);
    sitting->has_quit |= fflush(stdout) != 0;
}

static void introduce(Sitting *sitting) {
    Buffer rules = {0};
    describe_rules(sitting, &rules);
    printf("Nefes: %s\n", buffer_text(&rules));
    buffer_free(&rules);
    for (Colour colour = BLACK; colour <= WHITE && sitting->seats.rung != RUNG_FRIEND; colour++)
        printf("%s: %s\n", name_colour(sitting, colour).text, name_player(sitting, colour).text);
    PointName example = example_point(sitting);
    tell_with(sitting, "terminal.welcome.lines", (Blanks){0, {"at", example.text}});
}

/* "White: Enclosed 12 + Stones 20 + Komi 5.5 = 37.5" */
static void tell_count(Sitting *sitting) {
    ScorePart parts[MAX_SCORE_PARTS];
    int count = describe_count(sitting, parts);
    for (Colour colour = BLACK; colour <= WHITE && count > 0; colour++) {
        buffer_printf(&sitting->news, "%s:", name_colour(sitting, colour).text);
        for (int i = 0; i < count - 1; i++)
            if (parts[i].points[colour].text[0])
                buffer_printf(&sitting->news, "%s %s %s", i > 0 ? " +" : "", parts[i].label.text,
                              parts[i].points[colour].text);
        buffer_printf(&sitting->news, " = %s\n", parts[count - 1].points[colour].text);
    }
}

void lines_run(Sitting *sitting) {
    LineReader input = {STANDARD_INPUT};
    introduce(sitting);
    for (bool was_over = false; !sitting->has_quit;) {
        while (sitting_awaits_computer(sitting) && !sitting->has_quit) {
            flush_news(sitting);
            sitting_let_computer_move(sitting);
        }
        bool is_old_news = was_over && sitting_is_over(sitting) && !sitting->shows_count;
        if (!is_old_news) {
            tell_count(sitting);
            describe_state(sitting, &sitting->news);
            buffer_append_char(&sitting->news, '\n');
        }
        was_over = sitting_is_over(sitting);
        flush_news(sitting);
        if (line_reader_next(&input, INFINITY) == LINE_END)
            break;
        order_obey(sitting, buffer_text(&input.line));
    }
    line_reader_free(&input);
}
