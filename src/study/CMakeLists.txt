nefes_library(study
  SOURCES arena.c choices.c edit.c figure.c forecast.c history.c life.c marks.c outline.c proof.c
          study.c
  USES base rules sgf tactics net search review)
