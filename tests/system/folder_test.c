/* Keeping games in a folder, on every platform. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/test.h"
#include "system/folder.h"
#include "system/system.h"

static void a_game_is_kept_replaced_and_found_under_any_name(void **state) {
    (void)state;
    char folder[64], game[96], notes[96];
    snprintf(folder, sizeof folder, "oyunlar-ə-%" PRIx64 "/", fresh_seed());
    snprintf(game, sizeof game, "%sпартия.sgf", folder);
    snprintf(notes, sizeof notes, "%snotes.txt", folder);
    assert_int_equal(chdir(SCRATCH_FOLDER), 0);
    Error error;
    assert_false(file_write(game, "", 0, &error));
    assert_non_null(strstr(error.text, game));

    assert_true(folder_make_for(game, 0700, NULL));
    assert_false(file_exists(game));
    assert_true(file_write(game, "old", 3, NULL));
    assert_true(file_write(game, "a\r\n\x1A\n", 5, NULL));
    assert_true(file_write(notes, "", 0, NULL));
    Buffer newest = {0}, contents = {0};
    folder_find_newest(folder, ".sgf", &newest);
    assert_string_equal(buffer_text(&newest), game);
    assert_true(file_read(game, 5, &contents, NULL));
    assert_string_equal(buffer_text(&contents), "a\r\n\x1A\n");
    buffer_free(&newest);
    buffer_free(&contents);
    assert_int_equal(remove(game) + remove(notes), 0);
    assert_int_equal(rmdir(folder), 0); /* so nothing else was left there */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_kept_replaced_and_found_under_any_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
