nefes_library(match
  SOURCES client.c match.c referee.c report.c statistics.c
  USES base rules sgf system files)
