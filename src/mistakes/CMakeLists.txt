nefes_library(mistakes SOURCES finder.c slip.c weakness.c USES base rules coach)
