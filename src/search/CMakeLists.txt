nefes_library(search
  SOURCES cache.c expansion.c parameters.c report.c root.c search.c tactical_priors.c tree.c
  USES base rules tactics net)
