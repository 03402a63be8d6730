nefes_library(search
  SOURCES cache.c closing.c ending.c evaluation.c instinct.c learner.c level.c player.c position.c
          report.c root.c search.c tree.c
  USES base rules net status)
