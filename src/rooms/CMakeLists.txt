nefes_library(rooms SOURCES export.c handicap.c matching.c order.c pairing.c room.c standings.c
              USES base rules online)
