nefes_library(sgf
  SOURCES encoding.c info.c parse.c points.c problem.c record.c repair.c replay.c tree.c write.c
          edit.c
  USES base rules)
