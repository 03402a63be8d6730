#include "sgf/repair.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "sgf/info.h"

static const char *const COMPACT_NAMES[] = {"B",  "W",  "AB", "AW", "AE", "TB", "TW",
                                            "GM", "SZ", "HA", "KM", "PL", NULL};

/* Drops spaces, and capitals, which name no point on our boards. */
static void compact(char *text) {
    char *out = text;
    for (; *text; text++)
        if ((unsigned char)*text > ' ')
            *out++ = ascii_lower(*text);
    *out = '\0';
}

static void repair_value(const char *name, char *text) {
    compact(text);
    bool is_move = name[1] == '\0';
    if (is_move && (strcmp(text, "tt") == 0 || strcmp(text, "pass") == 0))
        text[0] = '\0';
    if (strcmp(name, "PL") == 0 && text[0]) {
        text[0] = text[0] == 'w' || text[0] == '2' ? 'W' : 'B';
        text[1] = '\0';
    }
}

static void repair_values(SgfProperty *property) {
    if (text_find(property->name, COMPACT_NAMES) >= 0)
        for (SgfValue *value = property->values; value; value = value->next)
            repair_value(property->name, value->text);
}

/* Fox writes no komi for an even game. HA[1] is its game without komi. */
static double fox_komi_for_zero(const SgfNode *root, int size) {
    static const char *const CHINESE[] = {"chinese", "cn", NULL};
    int handicap = 0;
    text_to_int(sgf_game_text(root, "HA"), &handicap);
    if (handicap > 0 || sgf_head_start(root, size) > 1)
        return 0;
    return text_find(sgf_game_text(root, "RU"), CHINESE) >= 0 ? 7.5 : 6.5;
}

/* Fox writes hundredths, and so do the sites that copy it without its name. Chinese custom gives
 * komi in stones, each worth two points: 3.75 is 7.5. Our own records mean what they say. */
static double komi_in_points(const SgfNode *root, int size, double komi) {
    bool is_fox = sgf_is_from_fox(root);
    if (is_fox && komi == 0)
        return fox_komi_for_zero(root, size);
    bool is_scaled = fmod(komi, 25) == 0 && (is_fox || (fabs(komi) > 200 && !sgf_is_ours(root)));
    if (is_scaled)
        komi /= 100;
    bool is_quarter = fabs(fmod(komi, 0.5)) == 0.25;
    if ((is_quarter && fabs(komi) > 2.5 && fabs(komi) < 4) || (is_scaled && komi > 2 && komi <= 4))
        return 2 * komi;
    /* A count is whole, so 6.25, 6.5 and 6.75 give every game the same winner. */
    return is_quarter ? floor(komi) + 0.5 : komi;
}

static bool repair_komi(SgfRecord *record, SgfNode *root, int size) {
    const char *text = sgf_game_text(root, "KM");
    double komi;
    int halves;
    if (!text_to_number(text, &komi) || !komi_to_halves(komi_in_points(root, size, komi), &halves))
        return text[0] == '\0';
    sgf_set_komi(record, root, halves);
    return true;
}

bool sgf_repair(SgfRecord *record, SgfNode *root, SgfProblem place, SgfProblems *problems) {
    for (SgfNode *node = root; node; node = sgf_walk(node))
        for (SgfProperty *property = node->properties; property; property = property->next)
            repair_values(property);
    int kind = 1;
    Rules board;
    text_to_int(sgf_text(root, "GM"), &kind);
    if (kind != 1 || !sgf_read_board(root, &board)) {
        place.fault = kind != 1 ? SGF_NOT_GO : SGF_BAD_SIZE;
        sgf_report(problems, place);
        return false;
    }
    sgf_set_format(record, root, &board);
    if (!repair_komi(record, root, board.size)) {
        place.fault = SGF_BAD_KOMI;
        sgf_report(problems, place);
    }
    return true;
}
