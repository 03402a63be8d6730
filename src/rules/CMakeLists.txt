nefes_library(rules
  SOURCES board.c count.c diagram.c game.c katago_rules.c options.c point.c point_json.c position.c recollection.c rules.c
          ruleset.c seki.c
  USES base)
