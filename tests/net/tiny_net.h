/* Small networks of random weights, for tests that need speed rather than good moves. */
#pragma once

#include "base/buffer.h"
#include "net/nefes/input.h"
#include "net/nefes/model.h"

/* A whole model file; the caller frees it with buffer_free. */
Buffer tiny_net_file(Shape shape, uint64_t seed);

/* One block of eight channels. */
Net *tiny_net(uint64_t seed);

/* Random bits in every plane: no legal position, but it exercises every weight. */
void random_net_input(NetInput *input, int size, uint64_t seed);
