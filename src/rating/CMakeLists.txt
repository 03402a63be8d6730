nefes_library(rating
  SOURCES glicko.c rungs.c
  USES base rules player)
