nefes_library(rules SOURCES board.c count.c game.c point.c rules.c USES base)
