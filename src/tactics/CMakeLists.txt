nefes_library(tactics SOURCES eye.c first_capture.c graph.c ladder.c safe.c solver.c zone.c USES base rules)
