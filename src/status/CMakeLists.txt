nefes_library(status SOURCES eye.c graph.c ladder.c safe.c solver.c standoff.c status.c zone.c
              USES base rules net)
