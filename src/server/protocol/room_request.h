/* Reading an order to a room: see docs/protocol-rooms.md. */
#pragma once

#include "rooms/order.h"
#include "server/protocol/fields.h"

/* `order` is zeros, apart from its kind. */
Refusal order_read(Fields *fields, GameId *room, Order *order);
