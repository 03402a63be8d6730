/* A link gives back the game that went into it, and old links open for ever. */
#include "review/link.h"

#include <string.h>

#include "base/random.h"
#include "review/parsed.h"
#include "sgf/parse.h"
#include "sgf/record.h"
#include "support/test.h"

static SgfRecord through_link(const SgfRecord *record) {
    Buffer link = {0}, text = {0};
    assert_true(link_write(sgf_line_end(record->first_game), &link));
    assert_int_equal(strcspn(link.bytes, "/+=%#?& \n"), link.length);
    assert_int_equal(link_read(link.bytes, &text), LINK_READ);
    SgfRecord read = parsed(text.bytes);
    buffer_free(&link);
    buffer_free(&text);
    return read;
}

static void play_at_random(Game *game, Random *random) {
    int size = MIN_SIZE + random_below(random, MAX_SIZE - MIN_SIZE + 1);
    Rules rules = rules_default(size, size >= 9 ? 2 * random_below(random, 3) : 0);
    rules.counting = random_below(random, 2) ? COUNTING_AREA : COUNTING_ENCLOSED;
    rules.komi_halves = random_below(random, 17) - 8;
    rules.agree_dead = random_below(random, 2);
    game_init(game, &rules);
    for (int i = 0; i < size * size; i++)
        game_play(game, (Point)(random_below(random, size * size + 1) - 1));
    game_play(game, PASS);
    game_play(game, PASS);
    for (int i = 0; i < 3; i++)
        game_toggle_dead(game, (Point)random_below(random, size * size));
    game_accept_dead(game, BLACK);
    game_accept_dead(game, WHITE);
}

static void random_games_come_back(void **state) {
    (void)state;
    Random random = {5};
    for (int round = 0; round < 60; round++) {
        Game game;
        play_at_random(&game, &random);
        SgfRecord record = {0};
        sgf_add_played_game(&record, &game, (SgfHeading){"Ləman ;B[aa]", "井山\\", "2031-04-09"});
        SgfRecord read = through_link(&record);
        SgfPosition end;
        replay_all(&read, &end);
        assert_int_equal(end.game.move_count, game.move_count);
        assert_memory_equal(end.game.hashes, game.hashes, (game.move_count + 1) * sizeof(uint64_t));
        assert_memory_equal(end.game.dead, game.dead, sizeof game.dead);
        assert_int_equal(game_outcome(&end.game).reason, END_COUNT);
        assert_int_equal(game_outcome(&end.game).margin_halves, game_outcome(&game).margin_halves);
        assert_string_equal(sgf_text(read.first_game, "PB"), "Ləman ;B[aa]");
        assert_string_equal(sgf_text(read.first_game, "PW"), "井山\\");
        sgf_free(&read);
        sgf_free(&record);
    }
}

static void setup_stays_while_comments_and_variations_go(void **state) {
    (void)state;
    SgfRecord record = parsed("(;SZ[9]C[private];B[aa](;AE[aa]AW[bb:cc];W[ee]C[more])(;W[ff]))");
    SgfRecord read = through_link(&record);
    SgfPosition sent, got;
    replay_all(&record, &sent);
    replay_all(&read, &got);
    assert_int_equal(got.game.board.hash, sent.game.board.hash);
    for (const SgfNode *node = read.first_game; node; node = sgf_walk(node))
        assert_true(!node->sibling && !sgf_values(node, "C"));
    sgf_free(&read);
    sgf_free(&record);
}

/* Encoded by another program, from the description in link.h. */
static const char FIRST_VERSION[] = "1.KDtTWlsxOV1QQlvGj134K_sK-Y8p";

static void the_first_version_still_opens(void **state) {
    (void)state;
    Buffer text = {0};
    assert_int_equal(link_read(FIRST_VERSION, &text), LINK_READ);
    assert_string_equal(text.bytes, "(;SZ[19]PB[Ə];B[cd];W[ss];B[])");
    buffer_free(&text);
}

static void a_cut_link_opens_with_a_warning_or_not_at_all(void **state) {
    (void)state;
    for (size_t length = 0; length < strlen(FIRST_VERSION); length++) {
        Buffer cut = {0}, text = {0};
        SgfRecord record = {0};
        SgfProblems problems = {0};
        buffer_append(&cut, FIRST_VERSION, length);
        if (link_read(buffer_text(&cut), &text) == LINK_READ) {
            sgf_parse(text.bytes, text.length, &record, &problems);
            assert_true(problems.count > 0);
        }
        sgf_free(&record);
        buffer_free(&cut);
        buffer_free(&text);
    }
}

static void other_text_is_told_from_a_newer_link(void **state) {
    (void)state;
    Buffer text = {0};
    assert_int_equal(link_read("2.KDs", &text), LINK_NEWER);
    assert_int_equal(link_read("12.KDs", &text), LINK_NEWER);
    assert_int_equal(link_read("KDs", &text), LINK_DAMAGED);
    assert_int_equal(link_read("1.", &text), LINK_DAMAGED);
    assert_int_equal(link_read("1.KP__", &text), LINK_DAMAGED);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_come_back),
        cmocka_unit_test(setup_stays_while_comments_and_variations_go),
        cmocka_unit_test(the_first_version_still_opens),
        cmocka_unit_test(a_cut_link_opens_with_a_warning_or_not_at_all),
        cmocka_unit_test(other_text_is_told_from_a_newer_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
