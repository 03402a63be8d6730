/* The named rule sets, as presets of Rules. docs/rules.md has their table. */
#pragma once

#include "rules/rules.h"

/* For a new game: with the rule set's own komi and way of ending. */
Rules rules_preset(Ruleset ruleset, int size, int handicap);

/* Takes the rule set's counting, ko rule, suicide and compensation. The board, the komi and the
 * marking of dead stones stay, as for a game that has been played or begun. */
Rules rules_under(const Rules *rules, Ruleset ruleset);

/* As a player changes the rule set of the next game: the ending follows it, and so does the komi,
 * unless they had set their own. */
Rules rules_switched_to(const Rules *rules, Ruleset ruleset);

/* The komi of an even game. */
int ruleset_komi_halves(Ruleset ruleset);

/* Reads the names that servers and programs use, such as "Japanese", "JP", "new_zealand" or
 * "Tromp/Taylor". False, changing nothing, for any other. */
bool ruleset_parse(const char *name, Ruleset *ruleset);

/* For a record's RU: the nearest rule set that other programs know, and that counts the same way.
 * Ours is "Chinese", or "Enclosed". */
const char *rules_record_name(const Rules *rules);
