nefes_library(coach
  SOURCES advice.c counterpart.c fault.c group.c merit.c merit_area.c merit_group.c merit_race.c
          merit_shape.c merit_tactics.c merit_threat.c outlook.c reason.c
  USES base rules tactics net search judge player)
