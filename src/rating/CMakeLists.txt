nefes_library(rating
  SOURCES career.c glicko.c odds.c rank.c rungs.c
  USES base rules player)
