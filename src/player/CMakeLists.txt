nefes_library(player
  SOURCES attention.c capture_go.c closing.c level.c mirror.c player.c
  USES base rules tactics net search judge)
