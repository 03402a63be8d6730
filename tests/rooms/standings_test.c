/* Small tournaments, worked out on paper. */
#include "rooms/standings.h"

#include <string.h>

#include "base/text.h"
#include "filled.h"
#include "rooms/export.h"

/* 0 beats 1, and 2 beats 3, while 4 has a bye. Then 0 draws with 2, 1 beats 4, and 3 has a bye. */
static void play_two_rounds(Format format) {
    static const Pairing GAMES[] = {
        {1, 0, 1, 1, RESULT_BLACK},      {2, 3, 2, 1, RESULT_WHITE, .odds = 2},
        {0, 4, NOBODY, 1, RESULT_BLACK}, {3, 2, 0, 2, RESULT_DRAW},
        {4, 1, 4, 2, RESULT_BLACK},      {0, 3, NOBODY, 2, RESULT_BLACK},
    };
    fill_room(5, format, 1);
    memcpy(room.pairings, GAMES, sizeof GAMES);
    room.pairing_count = COUNT_OF(GAMES);
    room.tournament.rounds = 2;
}

static void rename_all(const char *const *names) {
    for (int i = 0; i < room.member_count; i++)
        snprintf(room.members[i].seat.name, sizeof room.members[i].seat.name, "%s", names[i]);
}

static void ties_are_broken_by_sos_and_sosos_and_names_stay_text(void **state) {
    (void)state;
    play_two_rounds(FORMAT_SWISS);
    rename_all((const char *[]){"=1+1", "Əli \"Go\"", "a;=2", "007", "@x, -y"});
    room.members[1].rank = -12;
    Buffer csv = {0};
    room_write_csv(&room, &csv);
    assert_string_equal(
        csv.bytes,
        "\xEF\xBB\xBFNumber,Place,Name,Rank,Games,Wins,Score,SOS,SOSOS,Round 1,Round 2\r\n"
        "1,1,\"'=1+1\",,2,1.5,1.5,2.5,5,3+/b0,2=/w0\r\n"
        "2,2,\"a,=2\",,2,1.5,1.5,2.5,4,4+/w2,1=/b0\r\n"
        "3,3,\"Əli \"\"Go\"\"\",12k,2,1,1,2.5,3.5,1-/w0,5+/b0\r\n"
        "4,4,\"'007\",,1,1,1,1.5,2.5,2-/b2,0+\r\n"
        "5,5,\"'@x, -y\",,1,1,1,1,2.5,0+,3-/w0\r\n");
    buffer_free(&csv);
}

static void the_federations_table_is_ascii_with_fixed_columns(void **state) {
    (void)state;
    play_two_rounds(FORMAT_SWISS);
    rename_all((const char *[]){"Aysel Şükürova", "Юрий", "Li Ch;ang Ho", "007", "李"});
    room.members[0].rank = 2;
    Buffer table = {0};
    room_write_egf(&room, "2031-04-09", &table);
    assert_non_null(strstr(table.bytes, "; DT[2031-04-09,2031-04-09]\n; HA[h9]\n; KM[5.5]\n"));
    assert_string_equal(strstr(table.bytes, ";\n"),
                        ";\n1 Shukurova Aysel 2d XX XXXX 1.5 1.5 2.5 5 3+/b0 2=/w0\n"
                        "2 Ho Li_Ch_ang 30k XX XXXX 1.5 1.5 2.5 4 4+/w2 1=/b0\n"
                        "3 Iurii X 30k XX XXXX 1 1 2.5 3.5 1-/w0 5+/b0\n"
                        "4 X007 X 30k XX XXXX 1 1 1.5 2.5 2-/b2 0+\n"
                        "5 X_ X 30k XX XXXX 1 1 1 2.5 0+ 3-/w0\n");
    buffer_free(&table);
}

static void mcmahon_starts_by_rank_up_to_the_bar_and_pays_for_missed_rounds(void **state) {
    (void)state;
    play_two_rounds(FORMAT_MCMAHON);
    room.tournament.bar = -1;
    room.members[0].rank = 5;
    room.members[1].rank = -1;
    room.members[2].rank = -20;
    add_member(-25);
    Standing standings[MAX_MEMBERS];
    standings_by_member(&room, standings);
    const int halves[] = {2 * 29 + 3, 2 * 29 + 2, 2 * 10 + 3, 2, 2, 2 * 5 + 2};
    for (int i = 0; i < COUNT_OF(halves); i++)
        assert_int_equal(standings[i].score, halves[i]);
}

static void a_corrected_result_outlasts_the_games_own(void **state) {
    (void)state;
    play_two_rounds(FORMAT_SWISS);
    const Outcome played = {.reason = END_RESIGNATION, .winner = BLACK};
    Standing standings[MAX_MEMBERS];
    assert_int_equal(order_from(0, (Order){ORDER_SET_RESULT, .pairing = 0, .result = RESULT_WHITE}),
                     NOT_REFUSED);
    pairing_settle(&room.pairings[0], played);
    standings_in_order(&room, standings);
    assert_int_equal(standings[0].member, 1);
    assert_int_equal(order_from(0, (Order){ORDER_SET_RESULT, .pairing = 0, .result = RESULT_OPEN}),
                     NOT_REFUSED);
    pairing_settle(&room.pairings[0], played);
    standings_in_order(&room, standings);
    assert_int_equal(standings[0].member, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ties_are_broken_by_sos_and_sosos_and_names_stay_text),
        cmocka_unit_test(the_federations_table_is_ascii_with_fixed_columns),
        cmocka_unit_test(mcmahon_starts_by_rank_up_to_the_bar_and_pays_for_missed_rounds),
        cmocka_unit_test(a_corrected_result_outlasts_the_games_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
