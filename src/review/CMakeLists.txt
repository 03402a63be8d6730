nefes_library(review
  SOURCES annotate.c caveats.c fate.c html.c line.c link.c moments.c phrases.c position.c report.c
          review.c svg.c text.c variation.c wording.c
  USES base rules sgf net search play coach)
