nefes_library(player
  SOURCES attention.c capture_go.c closing.c level.c manner.c mirror.c player.c
  USES base rules tactics net search judge)
