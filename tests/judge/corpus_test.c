/* Dead stones in final positions that others have labelled. $NEFES_CORPUS/scoring/expected.tsv has
 * a header, then for each SGF file: its name, size, dead stones, and stones that may go either way.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/engine.h"
#include "judge/status.h"
#include "sgf/parse.h"
#include "sgf/replay.h"
#include "support/network.h"
#include "support/test.h"
#include "system/system.h"

static void read_corpus_file(const char *name, Buffer *contents) {
    char path[1024];
    snprintf(path, sizeof path, "%s/scoring/%s", getenv("NEFES_CORPUS"), name);
    Error error;
    if (!file_read(path, 1 << 24, contents, &error))
        fail_msg("%s", error.text);
}

static void load_position(const char *name, SgfPosition *position) {
    Buffer text = {0};
    read_corpus_file(name, &text);
    SgfRecord record = {0};
    SgfProblems problems = {0};
    assert_true(sgf_parse(text.bytes, text.length, &record, &problems));
    assert_true(sgf_replay_to_end(record.first_game, position, NULL));
    sgf_free(&record);
    buffer_free(&text);
}

static void mark_listed(int size, char *list, bool *marks) {
    for (char *name; (name = strsep(&list, " "));)
        if (point_parse(size, name) >= 0)
            marks[point_parse(size, name)] = true;
}

static bool agrees(Evaluator *evaluator, const Game *game, const char *name, char *labels) {
    int size = game->rules.size;
    bool dead[MAX_POINTS] = {0}, either[MAX_POINTS] = {0}, right = true;
    mark_listed(size, strsep(&labels, "\t"), dead);
    mark_listed(size, strsep(&labels, "\t"), either);
    Status status;
    status_read(evaluator, game, &status);
    for (int point = 0; point < size * size; point++) {
        if (status.dead[point] == dead[point] || either[point])
            continue;
        print_message("%s: %s is labelled %s (ownership %.2f)\n", name,
                      point_name(size, point).text, dead[point] ? "dead" : "alive",
                      status.ownership[point]);
        right = false;
    }
    return right;
}

static void dead_stones_match_the_labels(void **state) {
    Buffer table = {0};
    read_corpus_file("expected.tsv", &table);
    int total[2] = {0}, right[2] = {0}; /* 9x9, then larger */
    char *rest = table.bytes;
    strsep(&rest, "\n");
    for (char *line; (line = strsep(&rest, "\n")) && *line;) {
        const char *name = strsep(&line, "\t");
        strsep(&line, "\t");
        SgfPosition position;
        load_position(name, &position);
        int size = position.game.rules.size, larger = size > 9;
        total[larger]++;
        right[larger] += agrees(engine_evaluator(*state, size), &position.game, name, line);
    }
    buffer_free(&table);
    print_message("right: %d of %d on 9x9, %d of %d larger\n", right[0], total[0], right[1],
                  total[1]);
    assert_true(total[0] > 0 && right[0] == total[0]);
    assert_true(right[1] * 28 >= total[1] * 26);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(dead_stones_match_the_labels)};
    return cmocka_run_group_tests(tests, network_set_up, network_tear_down);
}
