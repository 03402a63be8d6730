/* The JSON writer, and the buffer under it. */
#include <math.h>

#include "base/json_writer.h"
#include "support/test.h"

static void nests_and_escapes(void **state) {
    (void)state;
    Buffer out = {0};
    JsonWriter json = {&out};
    write_object_start(&json, NULL);
    write_string(&json, "name", "\"Ağ\"\\\n\xFF");
    write_array_start(&json, "list");
    write_object_start(&json, NULL);
    write_object_end(&json);
    write_bool(&json, NULL, true);
    write_string(&json, NULL, NULL);
    write_array_end(&json);
    write_int(&json, "n", -3);
    write_object_end(&json);
    assert_string_equal(buffer_text(&out), "{\"name\":\"\\\"Ağ\\\"\\\\\\u000a\uFFFD\","
                                           "\"list\":[{},true,null],\"n\":-3}");
    buffer_free(&out);
}

static void rounds_numbers(void **state) {
    (void)state;
    Buffer out = {0};
    JsonWriter json = {&out};
    const double values[] = {5.5, -0.001, 0.05, -12.999, 100, NAN, -INFINITY};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        write_number(&json, NULL, values[i], 2);
    assert_string_equal(buffer_text(&out), "5.5,0,0.05,-13,100,null,null");
    buffer_free(&out);
}

static void a_buffer_that_cannot_grow_keeps_its_text(void **state) {
    (void)state;
    Buffer out = {0};
    buffer_printf(&out, "%0200d", 0);
    buffer_append(&out, "", SIZE_MAX - 100);
    buffer_append_text(&out, "lost");
    assert_true(out.failed);
    assert_int_equal(out.length, 200);
    buffer_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nests_and_escapes),
        cmocka_unit_test(rounds_numbers),
        cmocka_unit_test(a_buffer_that_cannot_grow_keeps_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
