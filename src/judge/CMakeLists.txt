nefes_library(judge SOURCES ending.c standoff.c status.c USES base rules tactics net search)
