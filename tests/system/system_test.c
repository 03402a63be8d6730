/* Reading and replacing files. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"
#include "system/system.h"

static void a_file_is_replaced_through_its_link_keeping_its_mode(void **state) {
    (void)state;
    char folder[] = "/tmp/nefes-XXXXXX";
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    assert_true(file_write("game", "old", 3, NULL));
    assert_int_equal(chmod("game", 0600) + symlink("game", "link"), 0);
    assert_true(file_write("link", "newer", 5, NULL));

    Buffer contents = {0};
    Error error;
    assert_true(file_read("game", 5, &contents, &error));
    assert_string_equal(buffer_text(&contents), "newer");
    assert_false(file_read("game", 4, &contents, &error));
    assert_string_equal(error.text, "game is larger than the limit of 4 bytes");
    struct stat facts;
    assert_int_equal(stat("game", &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0600);
    buffer_free(&contents);
    assert_int_equal(unlink("link") + unlink("game") + chdir("/") + rmdir(folder), 0);
}

/* In a container every run has the same process id. */
static void neither_a_leftover_nor_a_long_name_is_in_the_way(void **state) {
    (void)state;
    char folder[] = "/tmp/nefes-XXXXXX", leftover[32], name[NAME_MAX + 1] = {0};
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    snprintf(leftover, sizeof leftover, "game.%ld.part", (long)getpid());
    memset(name, 'n', NAME_MAX);
    assert_true(file_write(leftover, "half", 4, NULL));
    assert_true(file_write("game", "whole", 5, NULL));
    assert_true(file_write(name, "long", 4, NULL));
    assert_int_equal(unlink(leftover) + unlink("game") + unlink(name) + chdir("/") + rmdir(folder),
                     0);
}

static void a_read_only_file_is_kept(void **state) {
    (void)state;
    enum { NOBODY = 65534 };
    uid_t user = geteuid();
    assert_int_equal(seteuid(user == 0 ? NOBODY : user), 0); /* root may write anything */
    char folder[] = "/tmp/nefes-XXXXXX";
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    assert_true(file_write("game", "old", 3, NULL));
    assert_int_equal(chmod("game", 0444), 0);
    Error error = {""};
    bool written = file_write("game", "newer", 5, &error);
    assert_int_equal(unlink("game") + chdir("/") + rmdir(folder) + seteuid(user), 0);
    assert_false(written);
    assert_string_equal(error.text, "cannot write game: Permission denied");
}

static void failures_name_the_file_and_the_cause(void **state) {
    (void)state;
    Buffer contents = {0};
    Error error;
    assert_false(file_read("/", 10, &contents, &error));
    assert_string_equal(error.text, "cannot read /: Is a directory");
    assert_false(file_write("/no/such/folder", "", 0, &error));
    assert_string_equal(error.text, "cannot write /no/such/folder: No such file or directory");
    buffer_free(&contents);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_through_its_link_keeping_its_mode),
        cmocka_unit_test(neither_a_leftover_nor_a_long_name_is_in_the_way),
        cmocka_unit_test(a_read_only_file_is_kept),
        cmocka_unit_test(failures_name_the_file_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
