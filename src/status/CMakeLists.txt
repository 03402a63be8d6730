nefes_library(status SOURCES eye.c ladder.c safe.c status.c USES base rules net)
