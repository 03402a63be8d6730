nefes_library(review
  SOURCES annotate.c caveats.c fate.c line.c link.c moments.c phrases.c position.c report.c
          review.c text.c variation.c wording.c
  USES base rules sgf net search coach)
