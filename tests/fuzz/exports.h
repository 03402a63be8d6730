/* The exports of src/wasm that read saved data, for calling them natively. Those files are compiled
 * with this one included, so that the two cannot differ. */
#pragma once

#include <stddef.h>

#include "rules/point.h"

void bridge_begin(void);
const char *bridge_answer(void);

void export_game_start(int size, double komi, int handicap, int enclosed, int agree_dead,
                       int first_capture);
void export_game_arrange(const uint8_t *stones, int count, Colour to_move);
void export_game_play(Point point);
void export_game_forfeit(Colour loser, int on_time);
void export_game_toggle_dead(Point stone);
void export_game_mark_dead(Point stone);
void export_game_accept_dead(Colour colour);
void export_game_resume(void);
void export_game_position(void);
