nefes_library(drill SOURCES choice.c progress.c USES base rating)
