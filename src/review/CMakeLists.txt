nefes_library(review
  SOURCES annotate.c fate.c line.c link.c moments.c phrases.c report.c review.c spot.c text.c
          variation.c
  USES base rules sgf net search coach)
