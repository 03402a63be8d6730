nefes_library(system SOURCES folder.c line_reader.c system.c USES base)
