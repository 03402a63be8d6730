/* Who plays whom. */
#pragma once

#include "base/random.h"
#include "online/refusal.h"
#include "rooms/room.h"

/* Adds the next round. `present` says of each member whether they are there, which matters only
 * outside a tournament. A refusal changes nothing. */
Refusal room_pair_round(Room *room, const bool *present, Random *random);

/* Adds one game between two members, outside the rounds. */
Refusal room_pair_two(Room *room, int first, int second, Random *random);
