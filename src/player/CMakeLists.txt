nefes_library(player
  SOURCES attention.c closing.c level.c player.c
  USES base rules tactics net search judge)
