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

/* Takes "9", "9:9" and "9x9"; without a number the size is 19. Returns 0 if it is not ours. */
static int read_size(const char *text) {
    if (!ascii_is_digit(text[0]))
        return MAX_SIZE;
    int sides[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        for (; ascii_is_digit(*text) && sides[i] <= MAX_SIZE; text++)
            sides[i] = sides[i] * 10 + (*text - '0');
        text += *text == ':' || *text == 'x';
    }
    bool is_square = sides[1] == 0 || sides[1] == sides[0];
    return is_square && sides[0] >= MIN_SIZE && sides[0] <= MAX_SIZE ? sides[0] : 0;
}

static bool is_from_fox(const SgfNode *root) {
    for (const SgfValue *value = sgf_values(root, "AP"); value; value = value->next)
        if (text_equals_ignoring_case(value->text, "foxwq"))
            return true;
    return false;
}

/* Fox writes hundredths, and so do the sites that copy it without its name. Chinese custom gives
 * komi in stones, each worth two points: 3.75 is 7.5. Our own records mean what they say. */
static double komi_in_points(const SgfNode *root, double komi) {
    bool is_scaled =
        fmod(komi, 25) == 0 && (is_from_fox(root) || (fabs(komi) > 200 && !sgf_is_ours(root)));
    if (is_scaled)
        komi /= 100;
    bool in_stones = fabs(fmod(komi, 0.5)) == 0.25 || (is_scaled && komi > 2 && komi <= 4);
    return in_stones ? 2 * komi : komi;
}

static bool repair_komi(SgfRecord *record, SgfNode *root) {
    const char *text = sgf_game_text(root, "KM");
    double komi;
    int halves;
    if (!text_to_number(text, &komi) || !komi_to_halves(komi_in_points(root, komi), &halves))
        return text[0] == '\0';
    sgf_set_komi(record, root, halves);
    return true;
}

bool sgf_repair(SgfRecord *record, SgfNode *root, SgfProblem place, SgfProblems *problems) {
    for (SgfNode *node = root; node; node = sgf_walk(node))
        for (SgfProperty *property = node->properties; property; property = property->next)
            repair_values(property);
    int kind = 1, size = read_size(sgf_game_text(root, "SZ"));
    text_to_int(sgf_text(root, "GM"), &kind);
    if (kind != 1 || size == 0) {
        place.fault = kind != 1 ? SGF_NOT_GO : SGF_BAD_SIZE;
        sgf_report(problems, place);
        return false;
    }
    sgf_set_format(record, root, size);
    if (!repair_komi(record, root)) {
        place.fault = SGF_BAD_KOMI;
        sgf_report(problems, place);
    }
    return true;
}
