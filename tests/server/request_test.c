/* Reading the protocol's messages. */
#include <string.h>

#include "base/text.h"
#include "server/protocol/request.h"
#include "support/test.h"

#define TOKEN "'token':'00000000000000000000000000000001'"
#define CREATE "{'type':'create','id':1," TOKEN ","
#define ACT "{'id':1,'game':'00000000001A'," TOKEN ",'after':2,"

/* The text has apostrophes for quotes. */
static Refusal parse(const char *text, Request *request, Error *detail) {
    char json[MAX_MESSAGE_BYTES];
    size_t length = strlen(text);
    for (size_t i = 0; i < length; i++)
        json[i] = text[i] == '\'' ? '"' : text[i];
    return request_parse(json, length, request, detail);
}

static void settings_have_the_local_games_defaults(void **state) {
    (void)state;
    Request request;
    assert_int_equal(parse(CREATE "'later':[]}", &request, NULL), NOT_REFUSED);
    assert_true(request.terms.rules.size == 9 && request.terms.rules.komi_halves == 11);
    assert_true(request.colour == BLACK && request.terms.timing.kind == TIMING_NONE);
    assert_int_equal(parse(CREATE "'settings':{'handicap':2,'clock':null}}", &request, NULL),
                     NOT_REFUSED);
    assert_int_equal(request.terms.rules.komi_halves, 1);
}

static void capture_go_has_no_komi_unless_one_is_asked_for(void **state) {
    (void)state;
    Request request;
    assert_int_equal(parse(CREATE "'settings':{'firstCapture':true}}", &request, NULL),
                     NOT_REFUSED);
    assert_true(request.terms.rules.first_capture && request.terms.rules.komi_halves == 0);
    assert_int_equal(parse(CREATE "'settings':{'firstCapture':true,'komi':1}}", &request, NULL),
                     NOT_REFUSED);
    assert_int_equal(request.terms.rules.komi_halves, 2);
}

/* Stored seats and links depend on these for ever. The hash is sha256sum's. */
static void a_token_gives_the_same_hash_and_game(void **state) {
    (void)state;
    Request request;
    assert_int_equal(parse(CREATE "'name':null}", &request, NULL), NOT_REFUSED);
    assert_string_equal(request.seat.token_hash,
                        "e0cca2965509df678c8064f5e0b9076016fa752f88a6c749768db83479450cc5");
    assert_string_equal(game_id_name(request.game).text, "et6vgd3s8m6c");
    assert_int_equal(parse(ACT "'type':'resign'}", &request, NULL), NOT_REFUSED);
    assert_int_equal(request.game, 42);
}

static void a_refusal_names_the_field(void **state) {
    (void)state;
    const struct {
        const char *text;
        Refusal refusal;
        const char *named;
    } cases[] = {
        {"{'type':'ping','id':1} x", REFUSED_BAD_MESSAGE, "JSON"},
        {"{'type':'ping','id':0}", REFUSED_BAD_MESSAGE, "id"},
        {"{'type':'ping','id':2147483648}", REFUSED_BAD_MESSAGE, "id"},
        {"{'type':'ping','id':1.5}", REFUSED_BAD_MESSAGE, "id"},
        {"{'type':'dance','id':1}", REFUSED_BAD_MESSAGE, "type"},
        {"{'type':'open','id':1,'game':'00000000000u'}", REFUSED_BAD_MESSAGE, "game"},
        {"{'type':'open','id':1,'game':'000000000001','since':-1}", REFUSED_BAD_MESSAGE, "since"},
        {"{'type':'create','id':1,'token':'abc'}", REFUSED_BAD_MESSAGE, "token"},
        {"{'type':'find','id':1,'code':'1234567'}", REFUSED_BAD_MESSAGE, "code"},
        {"{'type':'find','id':1,'code':'99999999999999'}", REFUSED_BAD_MESSAGE, "code"},
        {ACT "'type':'expire'}", REFUSED_BAD_MESSAGE, "type"},
        {ACT "'type':'move','point':40}", REFUSED_BAD_MESSAGE, "point"},
        {ACT "'type':'say','phrase':'my own words'}", REFUSED_BAD_MESSAGE, "phrase"},
        {CREATE "'colour':'red'}", REFUSED_BAD_MESSAGE, "colour"},
        {CREATE "'name':'\xC3'}", REFUSED_BAD_MESSAGE, "JSON"},
        {CREATE "'name':'a\\u0000b'}", REFUSED_BAD_MESSAGE, "JSON"},
        {CREATE "'name':'two\\nlines'}", REFUSED_BAD_NAME, "name"},
        {CREATE "'name':'\\u202Eevil'}", REFUSED_BAD_NAME, "name"},
        {CREATE "'settings':9}", REFUSED_BAD_SETTINGS, "settings"},
        {CREATE "'settings':{'size':1}}", REFUSED_BAD_SETTINGS, "size"},
        {CREATE "'settings':{'komi':5.25}}", REFUSED_BAD_SETTINGS, "komi"},
        {CREATE "'settings':{'handicap':1}}", REFUSED_BAD_SETTINGS, "handicap"},
        {CREATE "'settings':{'agreeDead':1}}", REFUSED_BAD_SETTINGS, "agreeDead"},
        {CREATE "'settings':{'clock':{'type':'fischer','main':0,'increment':1}}}",
         REFUSED_BAD_SETTINGS, "main"},
        {CREATE "'settings':{'clock':{'type':'byoyomi','main':0,'period':0,'periods':1}}}",
         REFUSED_BAD_SETTINGS, "period"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Request request;
        Error detail = {""};
        if (parse(cases[i].text, &request, &detail) != cases[i].refusal ||
            !strstr(detail.text, cases[i].named))
            fail_msg("%s: %s", cases[i].text, detail.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_have_the_local_games_defaults),
        cmocka_unit_test(capture_go_has_no_komi_unless_one_is_asked_for),
        cmocka_unit_test(a_token_gives_the_same_hash_and_game),
        cmocka_unit_test(a_refusal_names_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
