nefes_library(search
  SOURCES cache.c evaluation.c position.c report.c root.c search.c tactical_priors.c tree.c
  USES base rules tactics net)
