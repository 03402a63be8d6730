nefes_library(files SOURCES record_file.c USES base rules sgf system)
