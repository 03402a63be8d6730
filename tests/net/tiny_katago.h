/* Small networks of random weights in KataGo's format. KataGo itself can run them. */
#pragma once

#include "base/buffer.h"

/* A whole model file, unpacked, with every kind of block that its version knows. Free it with
 * buffer_free. */
Buffer tiny_katago_file(int version);
