nefes_library(coach
  SOURCES advice.c fault.c merit.c merit_shape.c merit_tactics.c outlook.c reason.c
  USES base rules tactics net search judge player)
