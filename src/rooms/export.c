#include "rooms/export.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "rooms/standings.h"

typedef struct {
    const Room *room;
    int count;
    Standing rows[MAX_MEMBERS];
    int row_of[MAX_MEMBERS]; /* from 1: a result names the opponent by this, which no two share */
} Sheet;

static Sheet sheet_of(const Room *room) {
    Sheet sheet = {room};
    sheet.count = standings_in_order(room, sheet.rows);
    for (int i = 0; i < sheet.count; i++)
        sheet.row_of[sheet.rows[i].member] = i + 1;
    return sheet;
}

/* "3+/w0": the opponent's row, the result, the colour and the handicap. Row 0 is no opponent. */
static void write_round(const Sheet *sheet, int member, int round, Buffer *out) {
    const Room *room = sheet->room;
    for (const Pairing *pairing = room->pairings; pairing < room->pairings + room->pairing_count;
         pairing++) {
        if (pairing->round != round || !pairing_has(pairing, member) ||
            pairing->result == RESULT_OPEN || pairing->result == RESULT_VOID)
            continue;
        char sign = "-=+"[pairing_halves_for(pairing, member)];
        if (pairing->white < 0)
            buffer_printf(out, "0%c", sign);
        else
            buffer_printf(out, "%d%c/%c%d", sheet->row_of[pairing_opponent_of(pairing, member)],
                          sign, pairing->black == member ? 'b' : 'w', pairing->odds);
        return;
    }
    buffer_append_text(out, room->tournament.format == FORMAT_MCMAHON ? "0=" : "0-");
}

static void write_figures(const Sheet *sheet, const Standing *row, char separator, Buffer *out) {
    const int figures[] = {row->wins, row->score, row->sos, row->sosos};
    for (int i = 0; i < COUNT_OF(figures); i++)
        buffer_printf(out, "%c%s", separator, halves_name(figures[i]).text);
    for (int round = 1; round <= sheet->room->tournament.rounds; round++) {
        buffer_append_char(out, separator);
        write_round(sheet, row->member, round, out);
    }
}

static void write_rank(int rank, Buffer *out) {
    buffer_printf(out, "%d%c", abs(rank), rank < 0 ? 'k' : 'd');
}

static bool is_ascii_letter(char c) {
    return ascii_lower(c) >= 'a' && ascii_lower(c) <= 'z';
}

/* Where the list separator is a semicolon, a cell can begin in mid-name, so those become commas. */
static void write_text_cell(const char *text, Buffer *out) {
    uint32_t first = 0;
    utf8_decode(text, strlen(text), &first);
    bool is_wordlike = is_ascii_letter(*text) || (first >= 0xC0 && first < 0x2000);
    buffer_append_text(out, is_wordlike ? "\"" : "\"'");
    for (; *text; text++)
        buffer_printf(out, *text == '"' ? "\"%c" : "%c", *text == ';' ? ',' : *text);
    buffer_append_char(out, '"');
}

void room_write_csv(const Room *room, Buffer *out) {
    Sheet sheet = sheet_of(room);
    buffer_append_text(out, "\xEF\xBB\xBFNumber,Place,Name,Rank,Games,Wins,Score,SOS,SOSOS");
    for (int round = 1; round <= room->tournament.rounds; round++)
        buffer_printf(out, ",Round %d", round);
    for (int i = 0; i < sheet.count; i++) {
        const Member *member = &room->members[sheet.rows[i].member];
        buffer_printf(out, "\r\n%d,%d,", i + 1, sheet.rows[i].place);
        write_text_cell(member->seat.name, out);
        buffer_append_char(out, ',');
        if (member->rank != NO_RANK)
            write_rank(member->rank, out);
        buffer_printf(out, ",%d", sheet.rows[i].games);
        write_figures(&sheet, &sheet.rows[i], ',', out);
    }
    buffer_append_text(out, "\r\n");
}

/* Each letter is followed by its spelling in ASCII, as in passports. */
static const char SPELLINGS[] = "ƏA əa İI ıi ĞG ğg ŞSh şsh ÇCh çch ÖO öo ÜU üu ÄA äa ßss ÁA áa àa "
                                "âa ãa åa ÉE ée èe êe ëe íi îi ïi "
                                "ñn ÓO óo ôo øo úu ýy ČC čc ćc ěe ŁL łl ńn řr ŠS šs śs ŽZ žz żz "
                                "АA аa БB бb ВV вv ГG гg ДD дd ЕE еe ЁE ёe ЖZh жzh ЗZ зz ИI иi ЙI "
                                "йi КK кk ЛL лl МM мm НN нn ОO оo "
                                "ПP пp РR рr СS сs ТT тt УU уu ФF фf ХKh хkh ЦTs цts ЧCh чch ШSh "
                                "шsh ЩShch щshch ъ ЫY ыy ь ЭE эe "
                                "ЮIu юiu ЯIa яia ІI іi ЇI їi ЄIe єie ";

/* As one word: a space or a mark of the format would shift its columns. */
static void write_ascii(const char *text, size_t length, Buffer *out) {
    for (size_t step; length > 0; text += step, length -= step) {
        uint32_t character = 0;
        step = (size_t)utf8_decode(text, length, &character);
        step += step == 0;
        char letter[8] = "";
        memcpy(letter, text, step);
        const char *spelling = step > 1 ? strstr(SPELLINGS, letter) : NULL;
        if (spelling)
            buffer_append(out, spelling + step, strcspn(spelling + step, " "));
        else
            buffer_append_char(
                out, is_ascii_letter(*text) || ascii_is_digit(*text) || *text == '-' ? *text : '_');
    }
}

/* The surname, taken to be the last word, goes first. Each begins with a letter, or readers would
 * take it for a number. */
static void write_egf_name(const char *name, Buffer *out) {
    const char *space = strrchr(name, ' '), *surname = space ? space + 1 : name;
    const char *parts[] = {surname, name};
    const size_t lengths[] = {strlen(surname), space ? (size_t)(space - name) : 0};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Buffer word = {0};
        write_ascii(parts[i], lengths[i], &word);
        buffer_printf(out, "%s%s ", is_ascii_letter(*buffer_text(&word)) ? "" : "X",
                      buffer_text(&word));
        buffer_free(&word);
    }
}

/* The main time, with what 45 moves can add. */
static int adjusted_minutes(const Timing *timing) {
    return (timing->main_seconds + 45 * timing->extra_seconds) / 60;
}

void room_write_egf(const Room *room, const char *date, Buffer *out) {
    Sheet sheet = sheet_of(room);
    buffer_append_text(out, "; CL[]\n; EV[");
    write_ascii(room->title, strlen(room->title), out);
    buffer_printf(out, "]\n; PC[]\n; DT[%s,%s]\n; HA[h9]\n; KM[%s]\n; TM[%d]\n;\n", date, date,
                  halves_name(room->terms.rules.komi_halves).text,
                  adjusted_minutes(&room->terms.timing));
    for (int i = 0; i < sheet.count; i++) {
        const Member *member = &room->members[sheet.rows[i].member];
        buffer_printf(out, "%d ", i + 1);
        write_egf_name(member->seat.name, out);
        write_rank(member->rank == NO_RANK ? LOWEST_RANK : member->rank, out);
        buffer_append_text(out, " XX XXXX");
        write_figures(&sheet, &sheet.rows[i], ' ', out);
        buffer_append_char(out, '\n');
    }
}
