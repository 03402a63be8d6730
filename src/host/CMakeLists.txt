nefes_library(host SOURCES system.c USES base)
