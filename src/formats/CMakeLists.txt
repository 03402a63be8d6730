nefes_library(formats
  SOURCES archive.c draft.c formats.c fox.c game_link.c gib.c lines.c ngf.c ugf.c ugf_review.c
  USES base rules sgf)
