#include "sgf/info.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "rules/options.h"
#include "rules/ruleset.h"
#include "sgf/points.h"

static const char *const DRAWS[] = {"0", "draw", "jigo", NULL};

/* Our own property, for what SGF has no word for. */
static const char OPTIONS[] = "XO", RESTORE_TERRITORY[] = "restore-territory";

const char *sgf_game_text(const SgfNode *root, const char *name) {
    for (const SgfNode *node = root; node; node = node->child)
        if (sgf_values(node, name) || sgf_values(node, "B") || sgf_values(node, "W"))
            return sgf_text(node, name);
    return "";
}

bool sgf_is_ours(const SgfNode *root) {
    return strncmp(sgf_text(root, "AP"), SGF_APPLICATION, strlen(SGF_APPLICATION)) == 0;
}

bool sgf_is_from_fox(const SgfNode *root) {
    for (const SgfValue *value = sgf_values(root, "AP"); value; value = value->next)
        if (text_equals_ignoring_case(value->text, "foxwq"))
            return true;
    return false;
}

typedef struct {
    char text[32];
} Word;

/* The start of `text`, without spaces. */
static Word word_of(const char *text) {
    Word word = {0};
    for (size_t length = 0; *text && length < sizeof word.text - 1; text++)
        if ((unsigned char)*text > ' ')
            word.text[length++] = ascii_lower(*text);
    return word;
}

static Outcome read_outcome(const char *result, const Rules *rules) {
    Word word = word_of(result);
    if (text_find(word.text, DRAWS) >= 0)
        return (Outcome){END_COUNT, EMPTY, 0};
    if (strcmp(word.text, "void") == 0)
        return (Outcome){END_NO_RESULT, EMPTY, 0};
    if ((word.text[0] != 'b' && word.text[0] != 'w') || word.text[1] != '+')
        return (Outcome){END_NONE, EMPTY, 0};
    Outcome outcome = {END_COUNT, word.text[0] == 'b' ? BLACK : WHITE, 0};
    double margin;
    if (word.text[2] == 'r')
        outcome.reason = END_RESIGNATION;
    else if (word.text[2] == 'f')
        outcome.reason = END_FORFEIT;
    else if (word.text[2] == 't')
        outcome.reason = END_TIME;
    else if (rules_is_capture_go(rules) && !word.text[2])
        outcome.reason = END_CAPTURE;
    else if (text_to_number(word.text + 2, &margin) && margin > 0 && margin < 10 * MAX_POINTS)
        outcome.margin_halves = colour_sign(outcome.winner) * (int)(2 * margin + 0.5);
    return outcome;
}

int sgf_head_start(const SgfNode *root, int size) {
    uint8_t stones[MAX_POINTS] = {EMPTY};
    for (const SgfNode *node = root; node; node = node->child) {
        sgf_mark_setup(node, size, stones);
        Move move = sgf_move(node, size);
        if (move.point >= 0 && move.colour == WHITE)
            break;
        if (move.point >= 0)
            stones[move.point] = BLACK;
    }
    int count[COLOURS] = {0};
    for (int point = 0; point < size * size; point++)
        count[stones[point]]++;
    return count[WHITE] > 0 ? 0 : count[BLACK];
}

/* HA alone earns White nothing. Our own games may begin in the middle of a handicap game. */
static int real_handicap(const SgfNode *root, const Rules *stated) {
    if (stated->handicap == 0 || sgf_is_ours(root))
        return stated->handicap;
    int stones = sgf_head_start(root, stated->size);
    if (stones < 2)
        return 0;
    return stones < stated->handicap ? stones : stated->handicap;
}

static void read_own_words(const SgfNode *root, SgfInfo *info) {
    for (const SgfValue *word = sgf_values(root, OPTIONS); word; word = word->next) {
        info->restores_territory |= strcmp(word->text, RESTORE_TERRITORY) == 0;
        for (const RuleOption *option = RULE_OPTIONS; option->name; option++)
            if (!option->has_sgf_property)
                rule_from_text(&info->rules, option, word->text);
    }
}

/* Where our own words have named the rule set, RU adds only the counting. Ours is named by none,
 * and differs from Chinese rules in nothing that a record shows. */
static void read_rules_name(const SgfNode *root, SgfInfo *info) {
    Rules *rules = &info->rules;
    Ruleset named;
    if (strcmp(word_of(info->rules_name).text, "enclosed") == 0)
        rules->counting = COUNTING_ENCLOSED;
    if (!ruleset_parse(info->rules_name, &named))
        return;
    Rules preset = rules_under(rules, named);
    if (rules->ruleset != RULESET_NEFES || (named == RULESET_CHINESE && sgf_is_ours(root)))
        rules->counting = preset.counting;
    else
        *rules = preset;
}

bool sgf_read_board(const SgfNode *root, Rules *rules) {
    const char *text = sgf_game_text(root, "SZ");
    *rules = rules_default(MAX_SIZE, 0);
    if (!ascii_is_digit(text[0]))
        return true;
    int sides[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        for (; ascii_is_digit(*text) && sides[i] <= MAX_SIZE; text++)
            sides[i] = sides[i] * 10 + (*text - '0');
        text += *text == ':' || *text == 'x';
    }
    int columns = sides[0], rows = sides[1] ? sides[1] : columns;
    if (columns < MIN_SIZE || columns > MAX_SIZE || rows < MIN_SIZE || rows > MAX_SIZE)
        return false;
    *rules = rules_on_board(rules, columns, rows);
    return true;
}

static void read_rules(const SgfNode *root, SgfInfo *info) {
    Rules *rules = &info->rules;
    sgf_read_board(root, rules);
    int handicap = 0;
    text_to_int(sgf_game_text(root, "HA"), &handicap);
    if (handicap >= 2 && handicap < rules_columns(rules) * rules_rows(rules))
        *rules = rules_with_handicap(rules, handicap);
    read_own_words(root, info);
    read_rules_name(root, info);
    rules->komi_halves = rules_usual_komi_halves(rules);
    rules->handicap = real_handicap(root, rules);
    double komi;
    info->komi_given =
        text_to_number(sgf_text(root, "KM"), &komi) && komi_to_halves(komi, &rules->komi_halves);
}

static const char *either(const SgfNode *root, const char *name, const char *other_name) {
    const char *text = sgf_game_text(root, name);
    return text[0] ? text : sgf_game_text(root, other_name);
}

void sgf_info(const SgfNode *root, SgfInfo *info) {
    *info = (SgfInfo){
        .player = {"", sgf_game_text(root, "PB"), sgf_game_text(root, "PW")},
        .rank = {"", sgf_game_text(root, "BR"), sgf_game_text(root, "WR")},
        .name = sgf_game_text(root, "GN"),
        .event = either(root, "EV", "TE"), /* TE and RD are Cyberoro's */
        .place = sgf_game_text(root, "PC"),
        .date = either(root, "DT", "RD"),
        .result = sgf_game_text(root, "RE"),
        .rules_name = sgf_game_text(root, "RU"),
    };
    read_rules(root, info);
    info->outcome = read_outcome(info->result, &info->rules);
}

static Word word_for(int number) {
    Word word;
    snprintf(word.text, sizeof word.text, "%d", number);
    return word;
}

void sgf_set_format(SgfRecord *record, SgfNode *root, const Rules *rules) {
    Word sides = word_for(rules->size);
    if (!rules_check_square(rules, NULL))
        snprintf(sides.text, sizeof sides.text, "%d:%d", rules_columns(rules), rules_rows(rules));
    /* Other programs need these before they can read the rest. */
    sgf_set_first(record, root, "SZ", sides.text);
    sgf_set_first(record, root, "CA", "UTF-8");
    sgf_set_first(record, root, "FF", "4");
    sgf_set_first(record, root, "GM", "1");
}

void sgf_set_komi(SgfRecord *record, SgfNode *root, int halves) {
    HalvesName komi = halves_name(halves);
    sgf_set(record, root, "KM", komi.text);
}

void sgf_set_rules(SgfRecord *record, SgfNode *root, const Rules *rules) {
    sgf_set_komi(record, root, rules->komi_halves);
    sgf_set(record, root, "RU", rules_record_name(rules));
    Word handicap = word_for(rules->handicap);
    if (rules->handicap > 0)
        sgf_set(record, root, "HA", handicap.text);
    for (const RuleOption *option = RULE_OPTIONS; option->name; option++) {
        RuleText word = rule_to_text(rules, option);
        if (word.text[0] && !option->has_sgf_property)
            sgf_add(record, root, OPTIONS, word.text);
    }
}

void sgf_set_restores_territory(SgfRecord *record, SgfNode *root) {
    sgf_add(record, root, OPTIONS, RESTORE_TERRITORY);
}

void sgf_set_outcome(SgfRecord *record, SgfNode *root, Outcome outcome) {
    static const char *const WINS[][COLOURS] = {
        [END_RESIGNATION] = {"", "B+R", "W+R"},
        [END_TIME] = {"", "B+T", "W+T"},
        [END_CAPTURE] = {"", "B+", "W+"},
        [END_FORFEIT] = {"", "B+F", "W+F"},
        [END_NO_RESULT] = {"Void"},
    };
    MarginName margin = margin_name(outcome.margin_halves);
    if (outcome.reason != END_NONE)
        sgf_set(record, root, "RE",
                outcome.reason == END_COUNT ? margin.text : WINS[outcome.reason][outcome.winner]);
}
