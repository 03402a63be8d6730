nefes_library(judge SOURCES border.c ending.c gain_network.c gain_solver.c playouts.c room.c standoff.c status.c USES base rules tactics net)
