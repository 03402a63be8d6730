nefes_library(play
  SOURCES concession.c effort.c marking.c progress.c star_points.c time_plan.c undo.c
  USES base rules judge player)
