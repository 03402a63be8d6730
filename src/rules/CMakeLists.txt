nefes_library(rules SOURCES board.c count.c game.c point.c point_json.c rules.c USES base)
