/* KataGo's model files: a damaged or unknown one is refused, with its cause. */
#include <string.h>

#include "net/net.h"
#include "net/tiny_katago.h"
#include "support/test.h"

static void assert_refused(const void *bytes, size_t length, const char *cause) {
    Error error = {""};
    assert_null(net_load_for_kernel(bytes, length, "scalar", &error));
    if (!strstr(error.text, cause))
        fail_msg("'%s' does not say '%s'", error.text, cause);
}

/* Overwrites the first `old` in a file of that version. */
static void assert_change_refused(int version, const char *old, const char *new,
                                  const char *cause) {
    Buffer file = tiny_katago_file(version);
    char *at = file.bytes;
    while (memcmp(at, old, strlen(old)) != 0)
        at++;
    for (; *new; new ++)
        *at++ = *new;
    assert_refused(file.bytes, file.length, cause);
    buffer_free(&file);
}

static void versions_outside_the_range_are_named(void **state) {
    (void)state;
    assert_change_refused(7, "", "", "has version 7, and nefes runs 8 to 16");
    assert_change_refused(17, "", "", "has version 17, and nefes runs 8 to 16");
}

static void what_we_lack_is_named(void **state) {
    (void)state;
    assert_change_refused(8, "ordinary_block", "original_block",
                          "a block of the kind original_block");
    assert_change_refused(11, "ACTIVATION_MISH", "ACTIVATION_SILU",
                          "the activation ACTIVATION_SILU");
    assert_change_refused(15, "150.0\n0", "150.0\n1", "imitating human players");
    assert_change_refused(8, "@BIN@", "0.125", "as text");
    assert_change_refused(8, "6\n1\n1\n@", "6\n2\n1\n@", "dilated");
}

static void damage_is_named(void **state) {
    (void)state;
    assert_change_refused(8, "@BIN@", "@BIN@\xff\xff\xff\x7f",
                          "damaged at conv: a weight is not finite");
    assert_change_refused(8, "norm\n6", "norm\n5", "damaged at norm: its channels do not match");
    Buffer file = tiny_katago_file(8);
    buffer_append_text(&file, "more");
    assert_refused(file.bytes, file.length, "goes on after its last layer");
    buffer_free(&file);
}

static void a_file_is_cut_off_anywhere(void **state) {
    (void)state;
    Buffer file = tiny_katago_file(15);
    for (size_t length = strlen("tiny-v15\n15\n"); length < file.length - 1;
         length += 1 + length / 100)
        assert_refused(file.bytes, length, "cut off");
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(versions_outside_the_range_are_named),
        cmocka_unit_test(what_we_lack_is_named),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(a_file_is_cut_off_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
