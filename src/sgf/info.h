/* What a record says about a game as a whole: its players, rules and result. */
#pragma once

#include "rules/game.h"
#include "sgf/tree.h"

/* How AP begins in the records that we write. */
#define SGF_APPLICATION "Nefes:"

/* The texts belong to the record, may hold anything, and are "" when it does not say. */
typedef struct {
    const char *player[COLOURS], *rank[COLOURS];
    const char *name, *event, *place, *date, *result, *rules_name;
    Rules rules;     /* its handicap is what Black really had, which rules_check may not allow */
    bool komi_given; /* else `rules` has the usual komi */
    bool restores_territory; /* as game_restores_territory */
    Outcome outcome;         /* END_NONE unless `result` has SGF's form; a bare "B+" has margin 0 */
} SgfInfo;

void sgf_info(const SgfNode *root, SgfInfo *info);

/* Our default rules on the record's board: "9", "9:13" or "9x13", and 19 without a number. False,
 * leaving 19, if a side is not one of ours. */
bool sgf_read_board(const SgfNode *root, Rules *rules);

/* Whether a release of ours wrote the game. */
bool sgf_is_ours(const SgfNode *root);

bool sgf_is_from_fox(const SgfNode *root);

/* The stones that Black has, set up or played, when White first plays one; none if White's are set
 * up too, as that is a diagram and no game's start. */
int sgf_head_start(const SgfNode *root, int size);

/* A property of the game, which some programs put in a later node before the first move. */
const char *sgf_game_text(const SgfNode *root, const char *name);

/* These write the root's properties. */
void sgf_set_format(SgfRecord *record, SgfNode *root, const Rules *rules);
void sgf_set_komi(SgfRecord *record, SgfNode *root, int halves);
void sgf_set_rules(SgfRecord *record, SgfNode *root, const Rules *rules);
void sgf_set_restores_territory(SgfRecord *record, SgfNode *root);
void sgf_set_outcome(SgfRecord *record, SgfNode *root, Outcome outcome);
